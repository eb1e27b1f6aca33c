/** A tournament's results: reports of games, the table made from them, and their database. */
@NullMarked
package io.gridcade.dojo.standings;

import org.jspecify.annotations.NullMarked;

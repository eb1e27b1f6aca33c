/** Chooses a snake's move by looking ahead. Snake's arena uses it too. */
@NullMarked
package io.gridcade.battlesnake.search;

import org.jspecify.annotations.NullMarked;

/** Plays bots against each other, by the same rules that people play by. */
@NullMarked
package io.gridcade.dojo.referee;

import org.jspecify.annotations.NullMarked;

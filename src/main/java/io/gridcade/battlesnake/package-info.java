/** A game of Battlesnake as a value, with who plays it. The arcade and the dojo share it. */
@NullMarked
package io.gridcade.battlesnake;

import org.jspecify.annotations.NullMarked;

/** Battlesnake's board and what a turn does to it, as values. */
@NullMarked
package io.gridcade.battlesnake.rules;

import org.jspecify.annotations.NullMarked;

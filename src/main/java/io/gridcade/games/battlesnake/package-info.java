/** Battlesnake by keys, against bots. */
@NullMarked
package io.gridcade.games.battlesnake;

import org.jspecify.annotations.NullMarked;

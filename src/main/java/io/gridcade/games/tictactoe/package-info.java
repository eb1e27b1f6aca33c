/** Noughts and crosses: its rules, its view and its bots. */
@NullMarked
package io.gridcade.games.tictactoe;

import org.jspecify.annotations.NullMarked;

/** Life as a game: its moves, its view and its library. The stepping is in {@code automata}. */
@NullMarked
package io.gridcade.games.life;

import org.jspecify.annotations.NullMarked;

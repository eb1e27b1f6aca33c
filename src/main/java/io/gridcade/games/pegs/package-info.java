/** Peg Thing, which is triangular peg solitaire: its rules, its view and its solver. */
@NullMarked
package io.gridcade.games.pegs;

import org.jspecify.annotations.NullMarked;

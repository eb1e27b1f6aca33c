/** Rules and the grids that they run on. */
@NullMarked
package io.gridcade.automata.rules;

import org.jspecify.annotations.NullMarked;

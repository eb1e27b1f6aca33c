/** Rules as logic circuits that work on a whole row of cells at once. */
@NullMarked
package io.gridcade.automata.circuits;

import org.jspecify.annotations.NullMarked;

/** Tells what a pattern of two states is, or what objects it settles into. */
@NullMarked
package io.gridcade.automata.objects;

import org.jspecify.annotations.NullMarked;

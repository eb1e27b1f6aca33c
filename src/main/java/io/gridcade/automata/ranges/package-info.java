/** Larger than Life, whose cells see too far for a patch. */
@NullMarked
package io.gridcade.automata.ranges;

import org.jspecify.annotations.NullMarked;

/** Terminals, through Lanterna: matrices to a screen, and bytes to input. */
@NullMarked
package io.gridcade.terminal;

import org.jspecify.annotations.NullMarked;

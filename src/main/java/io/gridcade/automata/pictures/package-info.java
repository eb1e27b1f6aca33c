/** Patterns as PNG and animated GIF. */
@NullMarked
package io.gridcade.automata.pictures;

import org.jspecify.annotations.NullMarked;

/** Makes apgsearch's soups, and counts what they leave. */
@NullMarked
package io.gridcade.automata.census;

import org.jspecify.annotations.NullMarked;

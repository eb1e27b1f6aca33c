/** This process's own terminal, or a window in its place. */
@NullMarked
package io.gridcade.terminal.local;

import org.jspecify.annotations.NullMarked;

/** The command line: the only place that wires the other packages together. */
@NullMarked
package io.gridcade.cli;

import org.jspecify.annotations.NullMarked;

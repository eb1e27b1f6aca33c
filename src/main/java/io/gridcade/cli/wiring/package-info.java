/** Puts the other packages together, as an arcade on this machine or as a server. */
@NullMarked
package io.gridcade.cli.wiring;

import org.jspecify.annotations.NullMarked;

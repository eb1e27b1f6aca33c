/** Outside programs as bots: their files, and running them in a sandbox. */
@NullMarked
package io.gridcade.dojo.bots;

import org.jspecify.annotations.NullMarked;

/** The event loop, and the pools that do its slow work. */
@NullMarked
package io.gridcade.core.loop;

import org.jspecify.annotations.NullMarked;

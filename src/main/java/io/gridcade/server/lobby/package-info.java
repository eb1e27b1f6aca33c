/**
 * What every way into a server shares: its limits, who a visitor is, and what a visitor may ask
 * for.
 */
@NullMarked
package io.gridcade.server.lobby;

import org.jspecify.annotations.NullMarked;

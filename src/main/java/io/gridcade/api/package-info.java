/**
 * All that a game's author sees. A game is a pure {@link io.gridcade.api.Game}, a {@link
 * io.gridcade.api.View} of it, and a {@link io.gridcade.api.GameProvider} that names them; the
 * arcade supplies the rest.
 */
@NullMarked
package io.gridcade.api;

import org.jspecify.annotations.NullMarked;

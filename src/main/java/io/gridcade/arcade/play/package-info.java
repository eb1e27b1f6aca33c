/** A game's life, with no screen: starting, resuming, undo, hints, restarting and saving. */
@NullMarked
package io.gridcade.arcade.play;

import org.jspecify.annotations.NullMarked;

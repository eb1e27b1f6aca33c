/** Recorded games: saves, replays and their format. */
@NullMarked
package io.gridcade.core.replay;

import org.jspecify.annotations.NullMarked;

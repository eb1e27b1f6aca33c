/** The screens that show a game: one's own, a room's, someone else's, or a replay. */
@NullMarked
package io.gridcade.ui.screens;

import org.jspecify.annotations.NullMarked;

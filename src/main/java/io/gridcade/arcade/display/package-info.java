/** Themes, and what a session asks of a display. */
@NullMarked
package io.gridcade.arcade.display;

import org.jspecify.annotations.NullMarked;

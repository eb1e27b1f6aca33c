/** Settings and flags, and the setup of a game that they make. */
@NullMarked
package io.gridcade.arcade.settings;

import org.jspecify.annotations.NullMarked;

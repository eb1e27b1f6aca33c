/** Playing together on a server, with no screen. */
@NullMarked
package io.gridcade.arcade.rooms;

import org.jspecify.annotations.NullMarked;

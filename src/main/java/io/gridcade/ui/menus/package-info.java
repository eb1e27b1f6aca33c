/** The menus, and the screens that a session can start on. */
@NullMarked
package io.gridcade.ui.menus;

import org.jspecify.annotations.NullMarked;

/** 2048: its rules, its view and its bot. */
@NullMarked
package io.gridcade.games.twenty48;

import org.jspecify.annotations.NullMarked;

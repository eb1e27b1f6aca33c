/** Snake: its rules and its views. */
@NullMarked
package io.gridcade.games.snake;

import org.jspecify.annotations.NullMarked;

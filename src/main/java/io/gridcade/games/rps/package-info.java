/** Rock, paper, scissors: its rules and its view. */
@NullMarked
package io.gridcade.games.rps;

import org.jspecify.annotations.NullMarked;

/** Battlesnake's JSON: requests, answers, and the official engine's logs. */
@NullMarked
package io.gridcade.battlesnake.protocol;

import org.jspecify.annotations.NullMarked;

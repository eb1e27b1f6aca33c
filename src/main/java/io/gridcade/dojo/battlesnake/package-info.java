/** Referees Battlesnake among bots: a series from the command line, and a dojo's rounds. */
@NullMarked
package io.gridcade.dojo.battlesnake;

import org.jspecify.annotations.NullMarked;

/** One running game: its single writer, its clock, its history and its bots. */
@NullMarked
package io.gridcade.core.match;

import org.jspecify.annotations.NullMarked;

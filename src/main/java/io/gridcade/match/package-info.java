/** One running game: its single writer, its clock and its record. Nothing here knows a screen. */
@NullMarked
package io.gridcade.match;

import org.jspecify.annotations.NullMarked;

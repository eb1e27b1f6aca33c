/** Sets of cells as immutable quadtrees, and the geometry around them. */
@NullMarked
package io.gridcade.automata.cells;

import org.jspecify.annotations.NullMarked;

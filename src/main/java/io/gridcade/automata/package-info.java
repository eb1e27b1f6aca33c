/**
 * Cellular automata, knowing no game and no screen: a universe, and the choice of an engine for it.
 */
@NullMarked
package io.gridcade.automata;

import org.jspecify.annotations.NullMarked;

/** What the engines share: the code that steps one patch of cells, and their interface. */
@NullMarked
package io.gridcade.automata.kernels;

import org.jspecify.annotations.NullMarked;

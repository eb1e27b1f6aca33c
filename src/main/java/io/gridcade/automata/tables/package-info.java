/** Rules that are given by name: Golly's {@code .rule} files, and those that are built in. */
@NullMarked
package io.gridcade.automata.tables;

import org.jspecify.annotations.NullMarked;

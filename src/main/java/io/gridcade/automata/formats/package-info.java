/** Patterns as text: the readers and writers of each file format. */
@NullMarked
package io.gridcade.automata.formats;

import org.jspecify.annotations.NullMarked;

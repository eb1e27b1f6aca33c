/** Helpers for text: names, columns, paragraphs, JSON and {@code key = value} lines. */
@NullMarked
package io.gridcade.core.text;

import org.jspecify.annotations.NullMarked;

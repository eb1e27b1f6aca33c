/**
 * One viewer's stack of screens. {@code Input} comes in and {@code Matrix} goes out; how they
 * travel is not known here.
 */
@NullMarked
package io.gridcade.ui;

import org.jspecify.annotations.NullMarked;

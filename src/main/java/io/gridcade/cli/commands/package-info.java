/** The commands and their flags, as picocli sees them. */
@NullMarked
package io.gridcade.cli.commands;

import org.jspecify.annotations.NullMarked;

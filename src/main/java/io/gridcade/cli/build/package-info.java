/** What the build writes from the commands: man pages, completion and Debian's documents. */
@NullMarked
package io.gridcade.cli.build;

import org.jspecify.annotations.NullMarked;

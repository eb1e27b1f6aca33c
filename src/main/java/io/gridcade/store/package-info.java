/** Everything that is kept on disk. */
@NullMarked
package io.gridcade.store;

import org.jspecify.annotations.NullMarked;

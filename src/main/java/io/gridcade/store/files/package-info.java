/** Reading text files as people save them, and writing them safely. */
@NullMarked
package io.gridcade.store.files;

import org.jspecify.annotations.NullMarked;

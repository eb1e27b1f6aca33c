/** What the program's jar and its plug-ins hold. */
@NullMarked
package io.gridcade.core.resources;

import org.jspecify.annotations.NullMarked;

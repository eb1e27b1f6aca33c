/**
 * Tournaments among outside programs, each of which is just another {@link io.gridcade.api.Bot}.
 */
@NullMarked
package io.gridcade.dojo;

import org.jspecify.annotations.NullMarked;

/** The promises that every game makes to the arcade, as a check that can be run on any game. */
@NullMarked
package io.gridcade.contract;

import org.jspecify.annotations.NullMarked;

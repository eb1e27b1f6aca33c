/** Talks to bots that are web servers, wherever they run. */
@NullMarked
package io.gridcade.dojo.servers;

import org.jspecify.annotations.NullMarked;

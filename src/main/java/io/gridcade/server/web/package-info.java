/** The arcade and the dojo over HTTP, through Jetty. Nothing here belongs to one game. */
@NullMarked
package io.gridcade.server.web;

import org.jspecify.annotations.NullMarked;

/** What a server's host watches and controls: bans, metrics, the access log and backups. */
@NullMarked
package io.gridcade.server.admin;

import org.jspecify.annotations.NullMarked;

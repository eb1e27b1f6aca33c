/** The arcade over SSH, through Apache MINA SSHD. Nothing here belongs to one game. */
@NullMarked
package io.gridcade.server.ssh;

import org.jspecify.annotations.NullMarked;

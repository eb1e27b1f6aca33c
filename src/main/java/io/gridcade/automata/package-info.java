/**
 * Life-like cellular automata: rules, engines and pattern formats. Nothing here knows a game or a
 * screen. {@link io.gridcade.automata.Universe} is the way in.
 */
@NullMarked
package io.gridcade.automata;

import org.jspecify.annotations.NullMarked;

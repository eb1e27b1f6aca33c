package io.gridcade.ui;

import io.gridcade.match.Catalog;
import io.gridcade.match.EventLoop;
import java.util.function.LongSupplier;

/**
 * What all sessions of one program share.
 *
 * @param seeds the source of seeds for new games
 */
public record Arcade(Catalog catalog, EventLoop loop, LongSupplier seeds) {}

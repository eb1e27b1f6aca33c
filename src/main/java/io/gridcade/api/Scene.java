package io.gridcade.api;

/**
 * What a view knows of its viewer.
 *
 * @param size the room to draw in
 * @param seat the seat that the viewer's moves are made from
 */
public record Scene(Size size, int seat) {}

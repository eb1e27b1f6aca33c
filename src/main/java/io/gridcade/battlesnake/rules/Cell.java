package io.gridcade.battlesnake.rules;

/** A place on the board, counted from the bottom left. */
public record Cell(int x, int y) {}

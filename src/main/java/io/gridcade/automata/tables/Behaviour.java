package io.gridcade.automata.tables;

/** What a named rule does. */
public record Behaviour(int states, Neighbourhood neighbourhood, CellFunction function) {}

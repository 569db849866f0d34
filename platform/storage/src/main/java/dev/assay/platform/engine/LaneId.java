package dev.assay.platform.engine;

/**
 * Names a lane. One replica at a time takes a lane's turn, and a fault in it touches no other lane.
 *
 * @param owner the run or build whose account pays for its calls
 */
public record LaneId(String owner, int place) {}

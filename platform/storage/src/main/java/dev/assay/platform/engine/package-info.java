/**
 * The engine, which takes trials and parts of builds through their calls. A task is one of those on its way, and a lane
 * is a queue of tasks that moves a {@link dev.assay.platform.engine.Turn} at a time. Nothing here knows SQL or Kafka.
 */
package dev.assay.platform.engine;

package dev.jurybox.engine.sandbox.runner;

import dev.jurybox.engine.Size;

/**
 * What a runner tells with each heartbeat: four figures for its sandbox, and then its machine's.
 *
 * @param memoryKills since the machine booted
 */
public record Vitals(
    double cpu,
    Size memory,
    int processes,
    Size workArea,
    double machineCpu,
    double load,
    Size memoryTotal,
    Size memoryAvailable,
    Size diskTotal,
    Size diskFree,
    int machineTasks,
    long memoryKills) {
  static final Vitals NONE =
      new Vitals(
          0, Size.ZERO, 0, Size.ZERO, 0, 0, Size.ZERO, Size.ZERO, Size.ZERO, Size.ZERO, 0, 0);

  static Vitals read(Reply reply) {
    return new Vitals(
        reply.number() / 1000.0,
        new Size(reply.number()),
        reply.smallNumber(),
        new Size(reply.number()),
        reply.number() / 1000.0,
        reply.number() / 1000.0,
        new Size(reply.number()),
        new Size(reply.number()),
        new Size(reply.number()),
        new Size(reply.number()),
        reply.smallNumber(),
        reply.number());
  }
}

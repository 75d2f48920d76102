package dev.jurybox.contest.host;

/**
 * What the judging process says of a host.
 *
 * @param detail the step under way, the trouble and its fix, or what an open host is
 * @param progress of the step, from 0 to 1; negative where that is unknown
 * @param slots 0 unless it is open
 */
public record HostReport(HostState state, String detail, double progress, int slots) {
  public static HostReport of(HostState state, String detail) {
    return new HostReport(state, detail, -1, 0);
  }
}

package dev.jurybox.engine.host;

import dev.jurybox.engine.Size;
import java.time.Duration;

/**
 * How a host's machine is doing, as of about a second ago. Under Docker Desktop that is the virtual
 * machine. Each {@link Slot} has its container's figures.
 *
 * @param roundTrip to a sandbox on the host and back, through the daemon
 * @param cpu the busy share of all its CPUs over the last second, from 0 to 1
 * @param load the kernel's load average over the last minute; compare it with {@link Host#cores}
 * @param diskTotal of the disk that holds test data
 * @param processes all of the machine's, counting each thread
 * @param outOfMemoryKills of any process on the machine, since the host's first figures
 */
public record HostHealth(
    Duration roundTrip,
    double cpu,
    double load,
    Size memoryTotal,
    Size memoryAvailable,
    Size diskTotal,
    Size diskFree,
    int processes,
    int outOfMemoryKills) {}

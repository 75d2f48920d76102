#include "machine.h"

#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "wire.h"

static int first_sibling(int cpu) {
  char path[96], siblings[64];
  snprintf(path, sizeof path, "/sys/devices/system/cpu/cpu%d/topology/thread_siblings_list", cpu);
  return read_text(AT_FDCWD, path, siblings, sizeof siblings) ? atoi(siblings) % CPU_SETSIZE : cpu;
}

void machine_greet(void) {
  cpu_set_t usable, cores;
  must(sched_getaffinity(0, sizeof usable, &usable), "list the CPUs");
  CPU_ZERO(&cores);
  int64_t numbers[1 + CPU_SETSIZE];
  size_t count = 0;
  for (int cpu = 0; cpu < CPU_SETSIZE; cpu++) {
    if (!CPU_ISSET(cpu, &usable)) continue;
    int core = first_sibling(cpu);
    if (!CPU_ISSET(core, &cores)) numbers[++count] = cpu;
    CPU_SET(core, &cores);
  }
  numbers[0] = count;
  char boot[64], text[256];
  read_text(AT_FDCWD, "/proc/sys/kernel/random/boot_id", boot, sizeof boot);
  snprintf(text, sizeof text, "%s %s", SOURCE_HASH, boot);
  wire_send(HELLO, numbers, 1 + count, text, strlen(text));
}

void machine_pin(int cpu) {
  cpu_set_t only;
  CPU_ZERO(&only);
  CPU_SET(cpu, &only);
  must(sched_setaffinity(0, sizeof only, &only), "pin the slot to its core");
}

// The machine's own counter, which reads the same under either version of cgroups.
long long machine_memory_kills(void) {
  char counters[1 << 13];
  read_text(AT_FDCWD, "/proc/vmstat", counters, sizeof counters);
  return number_after(counters, "\noom_kill ");
}

bool machine_ran_out_of_memory(void) {
  static long long kills;
  long long before = kills;
  kills = machine_memory_kills();
  return kills > before;
}

// Measures a running program: its process group, and what it has written. For the keeper.
#pragma once

#include <sys/resource.h>

#include "seat.h"

struct usage {
  int64_t cpu_ns, memory_bytes;
};

int64_t monotonic_ns(void);

// Before the program starts.
void usage_begin(const struct seat *seat);
void usage_sample(const struct seat *seat, pid_t program);
// Whether every thread of the processes in the last sample is waiting for something.
bool usage_all_idle(void);
void usage_add_reaped(const struct rusage *reaped);
struct usage usage_so_far(void);
bool usage_passed_output_limit(const struct seat *seat);

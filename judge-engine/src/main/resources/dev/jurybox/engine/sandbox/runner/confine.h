// What shuts a program in.
#pragma once

#include "seat.h"

// Once, in a container: closes the devices and folders in which a program could hold memory.
void confine_container(void);
// In the keeper: enters the working folder and, in its own namespaces, hides everything else.
void confine_keeper(const struct seat *seat);
// In the program's process, just before exec.
void confine_program(const struct seat *seat);

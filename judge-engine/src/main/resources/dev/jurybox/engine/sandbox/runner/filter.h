// The system calls that a program may not make.
#pragma once

#include <stdbool.h>

void filter_install(bool processes);

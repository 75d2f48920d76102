// A seat's shelf holds the programs that one job starts again and again. Each run gets a link to
// its program in place of a copy, and can neither change that file nor reach the shelf.
#pragma once

#include "seat.h"

// Copies the file, under its hash.
void shelf_add(struct seat *seat, int from, const char *hash);
void shelf_lend(struct seat *seat, const char *hash, char *path, int64_t size);
void shelf_clear(struct seat *seat);

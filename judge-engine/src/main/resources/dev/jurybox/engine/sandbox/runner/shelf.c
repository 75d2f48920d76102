#include "shelf.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "files.h"

static const char SHELF[] = "shelf", SHELVING[] = "put a program in the work area";

static const char *on_shelf(const char *hash) {
  static char path[PATH_MAX];
  snprintf(path, sizeof path, "%s/%s", SHELF, hash);
  return path;
}

// The file stays the runner's. Where programs share its user, the keeper mounts it read-only.
void shelf_add(struct seat *seat, int from, const char *hash) {
  if (mkdirat(seat->folder, SHELF, 0700) < 0 && errno != EEXIST) fail(SHELVING);
  int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
  int to = must(openat(seat->folder, on_shelf(hash), flags, 0755), SHELVING);
  copy_all(from, to, SHELVING);
  close(to);
}

void shelf_lend(struct seat *seat, const char *hash, char *path, int64_t size) {
  const char *target = seat_expect_file(seat, path, size);
  must(linkat(seat->folder, on_shelf(hash), seat->folder, target, 0), SHELVING);
  seat->program_is_lent = true;
}

void shelf_clear(struct seat *seat) { remove_tree(seat->folder, SHELF); }

// Takes the first empty cell. The last board in the input is the current one.
#include <stdio.h>
#include <string.h>

int main(void) {
  static char line[1 << 16];
  const char *key = "board\\\":\\\"";
  while (fgets(line, sizeof line, stdin)) {
    const char *board = line;
    for (const char *found; (found = strstr(board, key));) board = found + strlen(key);
    printf("%d\n", (int)strcspn(board, "."));
    fflush(stdout);
  }
}

package dev.jurybox.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A problem that costs a program next to nothing: read a number and print twice that. */
final class DoublingProblem {
  private DoublingProblem() {}

  static Path write(Path folder, int tests) throws IOException {
    Path secret = Files.createDirectories(folder.resolve("data/secret"));
    Files.writeString(folder.resolve("problem.yaml"), "name: Doubling\n");
    Files.writeString(folder.resolve(".timelimit"), "1\n");
    for (int test = 1; test <= tests; test++) {
      Files.writeString(secret.resolve("%04d.in".formatted(test)), test + "\n");
      Files.writeString(secret.resolve("%04d.ans".formatted(test)), 2 * test + "\n");
    }
    return folder;
  }

  /** Right when {@code factor} is 2. The file's name is in it, so each compiles afresh. */
  static Path solution(Path file, int factor) throws IOException {
    return Files.writeString(
        file,
        """
        // %s
        #include <stdio.h>
        int main(void) { int n; if (scanf("%%d", &n) == 1) printf("%%d\\n", %d * n); }
        """
            .formatted(file.getFileName(), factor));
  }
}

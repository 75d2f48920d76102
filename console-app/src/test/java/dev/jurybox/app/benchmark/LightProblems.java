package dev.jurybox.app.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Problems that cost little to judge, with right and wrong jury solutions, mostly in C. */
final class LightProblems {
  private static final String C =
      "#include <stdio.h>\nint main(void) { int n; if (scanf(\"%%d\", &n) == 1) { %s } }\n";

  private LightProblems() {}

  /** One in four has a solution in C++ as well, and one in six has one that never ends. */
  static Path write(Path folder, int number) throws IOException {
    DoublingProblem.write(folder, 5);
    Files.writeString(folder.resolve(".timelimit"), "0.5\n");
    solve(folder, "accepted/times.c", C.formatted("printf(\"%d\\n\", 2 * n);"));
    solve(folder, "accepted/plus.c", C.formatted("printf(\"%d\\n\", n + n);"));
    solve(folder, "accepted/times.py", "print(2 * int(input()))\n");
    solve(
        folder, "wrong_answer/square.c", C.formatted("printf(\"%d\\n\", n > 2 ? n * n : 2 * n);"));
    solve(folder, "run_time_error/fails.c", C.formatted("return 3;"));
    if (number % 4 == 0) {
      solve(
          folder,
          "accepted/streams.cpp",
          "#include <bits/stdc++.h>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }\n");
    }
    if (number % 6 == 1) {
      solve(folder, "time_limit_exceeded/spins.c", C.formatted("for (;;) {}"));
    }
    return folder;
  }

  private static void solve(Path problem, String name, String source) throws IOException {
    Path file = problem.resolve("submissions").resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, source);
  }
}

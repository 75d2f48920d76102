package dev.jurybox.app.benchmark;

import static dev.jurybox.app.benchmark.Programs.DOCKER_HOST;
import static dev.jurybox.app.benchmark.Programs.JURYBOX;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Judging 300 different C++ programs on 20 tests, beside rejudging them after one test changed.
 * Each time is that of whole commands, with an empty cache at first but for the sandbox and header.
 */
class RejudgeBenchmark {
  private static final int SUBMISSIONS = Integer.getInteger("submissions", 300);
  private static final int TESTS = 20;

  @TempDir Path folder;

  @Test
  void measure() throws Exception {
    for (String host : System.getProperty("hosts", DOCKER_HOST + ",local").split(",", -1)) {
      measure(Files.createTempDirectory(folder, "run"), host);
    }
  }

  private static void measure(Path folder, String host) throws Exception {
    Path problem = DoublingProblem.write(folder.resolve("doubling"), TESTS);
    Path contest = folder.resolve("contest");
    Programs.run(JURYBOX, "judge", problem, source(folder, 0), "--host", host);
    Programs.run(JURYBOX, "init", contest);
    Programs.run(JURYBOX, "import", contest, problem);
    List<Object> submit =
        new ArrayList<>(
            List.of(JURYBOX, "submit", contest, "--team", "t", "--problem", "doubling"));
    for (int number = 1; number <= SUBMISSIONS; number++) {
      submit.add(source(folder, number));
    }
    Programs.run(submit.toArray());
    Object[] serve = {JURYBOX, "serve", contest, "--until-idle", "--host", host, "--slots", 1};

    Timings judging = new Timings();
    judging.time(() -> Programs.run(serve));
    Files.writeString(problem.resolve("data/secret/0007.in"), "500\n");
    Files.writeString(problem.resolve("data/secret/0007.ans"), "1000\n");
    Programs.run(JURYBOX, "import", contest, problem);
    Timings rejudging = new Timings();
    rejudging.time(() -> {
      Programs.run(JURYBOX, "rejudge", "start", contest, "--problem", "doubling");
      return Programs.run(serve);
    });

    assertThat(Programs.run(JURYBOX, "rejudge", "show", contest, 1, "--json").jsonLines())
        .hasSize(SUBMISSIONS)
        .allMatch(line ->
            line.get("before").asText().equals("AC") && line.get("after").asText().equals("AC"));
    System.out.printf(
        "%s: judging %d took %.1f s, rejudging %.1f s; 1/%.1f%n",
        host,
        SUBMISSIONS,
        judging.medianMillis() / 1000,
        rejudging.medianMillis() / 1000,
        judging.medianMillis() / rejudging.medianMillis());
  }

  /** The folder's name is in it, so that no earlier run has compiled it. */
  private static Path source(Path folder, int number) throws IOException {
    return Files.writeString(
        folder.resolve("s" + number + ".cpp"),
        """
        #include <bits/stdc++.h>
        using namespace std;
        int main() {
          vector<long long> v(2);
          if (!(cin >> v[0])) cerr << "%s %d";
          v[1] = v[0];
          cout << accumulate(v.begin(), v.end(), 0LL) << endl;
        }
        """
            .formatted(folder.getFileName(), number));
  }
}

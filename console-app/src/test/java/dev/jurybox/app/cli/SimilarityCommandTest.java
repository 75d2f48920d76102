package dev.jurybox.app.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SimilarityCommandTest {
  private static final String SIEVE =
      """
      int main() {
        int limit, found = 0;
        scanf("%d", &limit);
        char crossed[100001] = {0};
        for (int p = 2; p <= limit; p++) {
          if (crossed[p]) continue;
          found++;
          for (long m = 1L * p * p; m <= limit; m += p) crossed[m] = 1;
        }
        printf("%d\\n", found);
      }
      """;
  private static final String TRIAL_DIVISION =
      """
      int prime(int x) {
        int d = 2;
        while (d * d <= x && x % d != 0) d = d + 1;
        return x > 1 && d * d > x;
      }
      int main() {
        int n, total = 0;
        scanf("%d", &n);
        while (n) total += prime(n--);
        printf("%d", total);
      }
      """;

  @TempDir Path root;

  @Test
  void writesThePairsBestFirstAndAReport() throws IOException {
    Path folder = threeAuthors();

    Cli.Result result =
        run(folder, "--pairs", root.resolve("p.csv"), "--report", root.resolve("r.html"));

    assertThat(result.status()).isZero();
    assertThat(result.out()).contains("3 authors, 1 problem", "1 pair flagged", "ann and bob");
    assertThat(Files.readString(root.resolve("p.csv")))
        .matches(
            "problem,a,b,score,flagged\nprimes,ann,bob,0.9\\d+,true\n(primes,.*,cyd,0.*,false\n){2}");
    assertThat(root.resolve("r.html")).content().contains("ann and bob", "crossed", "sieve");
  }

  @Test
  void aTemplateIsNoEvidence() throws IOException {
    write("given/start.c", SIEVE);

    assertThat(run(threeAuthors(), "--template", root.resolve("given")).out())
        .contains("too short")
        .doesNotContain("ann and bob");
  }

  @Test
  void aReferenceIsComparedToo() throws IOException {
    write("book/primes.c", TRIAL_DIVISION);

    assertThat(run(threeAuthors(), "--reference", root.resolve("book")).out())
        .contains("cyd and book/primes.c");
  }

  @Test
  void aSetWithNothingToCompareIsAnError() throws IOException {
    write("set/ann.c", SIEVE);
    write("set/bob.c", "");

    Cli.Result result = run(root.resolve("set"));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).contains("bob.c: it is empty").doesNotContain("No pair reaches");
    assertThat(result.err()).contains("nothing was compared");
  }

  @Test
  void badArgumentsAreNamed() throws IOException {
    Path folder = threeAuthors();

    assertRefused(run(root.resolve("missing")), "no such folder");
    assertRefused(run(folder, "--threshold", "50"), "from 0 to 1");
    assertRefused(run(folder, "--layout", "sideways"), "by-author");
    assertRefused(run(folder, "--pairs", root.resolve("no/p.csv")), "cannot write");
    assertRefused(
        run(folder, "--template", Files.createDirectory(root.resolve("bare"))), "no source code");
  }

  private static void assertRefused(Cli.Result result, String cause) {
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(cause);
  }

  private Path threeAuthors() throws IOException {
    write("set/primes/ann.c", SIEVE);
    write("set/primes/bob.c", SIEVE.replace("crossed", "sieve"));
    write("set/primes/cyd.c", TRIAL_DIVISION);
    return root.resolve("set");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text);
  }

  private Cli.Result run(Object... args) {
    Object[] line = new Object[args.length + 1];
    line[0] = "similarity";
    System.arraycopy(args, 0, line, 1, args.length);
    return new Cli(root.resolve("home")).run(line);
  }
}

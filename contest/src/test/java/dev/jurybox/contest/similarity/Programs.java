package dev.jurybox.contest.similarity;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Programs that are long enough to be evidence, for tests of any module. */
public final class Programs {
  public static final String SIEVE =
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
  public static final String RENAMED_SIEVE = SIEVE.replace("crossed", "sieve");
  public static final String TRIAL_DIVISION =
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

  private Programs() {}

  /** Makes the file's folders too. */
  public static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}

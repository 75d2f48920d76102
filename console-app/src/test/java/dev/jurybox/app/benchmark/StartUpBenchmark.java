package dev.jurybox.app.benchmark;

import static org.awaitility.Awaitility.await;

import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * How long commands and the first window take to start. {@code -Dcommand=/usr/bin/jurybox} measures
 * an installed copy in place of {@code ./jurybox}.
 */
class StartUpBenchmark {
  private static final String COMMAND = System.getProperty("command", Programs.JURYBOX.toString());
  private static final int RUNS = Integer.getInteger("runs", 11);

  /** An empty window has one or two; smoothed text has many. */
  private static final int COLOURS_OF_A_DRAWN_SCREEN = 20;

  @Test
  void commands(@TempDir Path folder) throws Exception {
    Programs.run(COMMAND, "init", folder);
    time("--version");
    time("--help");
    time("submissions", folder.toString());
  }

  @Test
  void firstWindow() throws Exception {
    var robot = new Robot();
    var timings = new Timings();
    for (int run = 0; run < RUNS; run++) {
      awaitScreen(robot, false);
      Process console =
          timings.time(() -> {
            Process started = Programs.start(COMMAND);
            awaitScreen(robot, true);
            return started;
          });
      console.destroy();
      console.waitFor();
    }
    report("until the welcome screen is drawn", timings);
  }

  private static void time(String... words) throws Exception {
    var timings = new Timings();
    for (int run = 0; run < RUNS; run++) {
      timings.time(
          () -> Programs.run(Stream.concat(Stream.of(COMMAND), Stream.of(words)).toArray()));
    }
    report(words[0], timings);
  }

  private static void awaitScreen(Robot robot, boolean drawn) {
    await()
        .pollInterval(Duration.ofMillis(25))
        .atMost(Duration.ofMinutes(2))
        .until(() -> isDrawn(robot) == drawn);
  }

  /** Looks at the middle alone, so that looking takes little from the program that is starting. */
  private static boolean isDrawn(Robot robot) {
    var screen = Toolkit.getDefaultToolkit().getScreenSize();
    BufferedImage strip =
        robot.createScreenCapture(new Rectangle(screen.width / 2 - 200, 100, 20, 600));
    return Arrays.stream(strip.getRGB(0, 0, 20, 600, null, 0, 20)).distinct().count()
        >= COLOURS_OF_A_DRAWN_SCREEN;
  }

  private static void report(String what, Timings timings) {
    System.out.printf(
        "%s %s: %.0f ms, median of %d%n", COMMAND, what, timings.medianMillis(), RUNS);
  }
}

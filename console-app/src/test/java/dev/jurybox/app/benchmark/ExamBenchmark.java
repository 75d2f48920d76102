package dev.jurybox.app.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.jurybox.app.cli.Cli;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Marks a planted exam, and holds each mark and note to what was worked out beforehand. */
public class ExamBenchmark {
  @Test
  void theMarksAreThoseWorkedOutInAdvance(@TempDir Path temp) throws IOException {
    Path folder = Path.of(System.getProperty("exam.folder", temp.toString()));
    int pupils = Integer.getInteger("exam.pupils", 45);
    var exam = new PlantedExam(folder, pupils, Integer.getInteger("exam.tests", 20));
    long start = System.nanoTime();
    check(exam, pupils, new Cli(temp.resolve("home")), folder);
    System.out.printf(
        "%d marks as worked out, %d doubtful files reported, %d s%n",
        exam.expected().size(),
        exam.expected().stream().filter(PlantedExam.Expected::doubtful).count(),
        Duration.ofNanos(System.nanoTime() - start).toSeconds());
  }

  /** Leaves marks.xlsx and pages.html in {@code folder}. */
  public static void check(PlantedExam exam, int pupils, Cli cli, Path folder) throws IOException {
    Cli.Result result =
        cli.run(
            "mark",
            exam.data(),
            exam.sources(),
            "--file-io",
            "--json",
            "--host",
            "local",
            "--roster",
            exam.roster(),
            "--sheet",
            folder.resolve("marks.xlsx"),
            "--pages",
            folder.resolve("pages.html"));

    assertThat(result.status()).as(result.err()).isZero();
    Map<String, JsonNode> lines =
        result.jsonLines().stream()
            .collect(
                Collectors.toMap(
                    line -> line.get("pupil").asText() + " " + line.get("problem").asText(),
                    line -> line));
    assertThat(lines).hasSameSizeAs(exam.expected());
    assertThat(exam.expected())
        .allSatisfy(expected -> {
          JsonNode line = lines.get(expected.pupil() + " " + expected.problem());
          String note = line.get("note").asText();
          assertThat(line.get("score").toString())
              .as("%s", line)
              .isEqualTo(String.valueOf(expected.score()));
          assertThat(note).contains(expected.note());
          assertThat(note.isEmpty()).as("%s", line).isEqualTo(expected.note().isEmpty());
          assertThat(note.startsWith("zero for") && line.get("verdict").isNull())
              .as("%s", line)
              .isEqualTo(expected.doubtful());
        });
    assertThat(lines.keySet())
        .filteredOn(cell -> !lines.get(cell).get("similar").isEmpty())
        .containsExactlyInAnyOrder(
            PlantedExam.pupil(pupils - 1) + " gcd", PlantedExam.pupil(pupils) + " gcd");
  }
}

package dev.jurybox.engine.format;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.problem.Problem;
import dev.jurybox.engine.problem.ProblemJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.io.FileUtils;

/** Whatever a settings file holds, the user gets a problem or a message, never a stack trace. */
class MangledPackageTest {
  private static final Map<String, String> SETTINGS =
      Map.of(
          "problem.yaml",
              "problem_format_version: 2025-09 \ntype: [ scoring ] \nname: { en: a } \nconstants: { a: { value: 1 } } \nlimits: { memory: 64 , time_limit: 1 }",
          "data/secret/testdata.yaml",
              "accept_score: 5 \nrange: 0 10 \ngrader_flags: min \ninput_validator_flags: { a: b }",
          "submissions/submissions.yaml",
              "accepted/* : { score: [ 1 , 2 ] , secret/* : { permitted: [ AC ] } }",
          "config.yaml",
              "time: 1s \nfilename: a \nsubtasks: [ { id: 1 , score: 5 , if: [ ] , cases: [ { input: 1.in , output: 1.out } ] } ]",
          "set.xml",
              "<fps> <item> <time_limit> 1 </time_limit> <memory_limit> 64 </memory_limit> <test_input> 1 </test_input> <test_output> 1 </test_output> <solution> a </solution> </item> </fps>",
          "problem.xml",
              "<problem> <judging> <testset> <time-limit> 1 </time-limit> <memory-limit> 64 </memory-limit> <tests> <test points=' 1 ' group=' a ' /> </tests> </testset> </judging> <assets> <checker> <source path=' 1.in ' /> </checker> </assets> </problem>");
  private static final List<String> NOISE =
      List.of(
          "",
          "",
          "-1",
          "0",
          "1e99",
          "9".repeat(30),
          "[]",
          "{}",
          "~",
          "..",
          "/",
          "a/",
          "{",
          "*",
          "'",
          "\0",
          "&a",
          "*a",
          "[a]",
          "{a: b}",
          "<a/>",
          "求",
          "%");

  @Property(seed = "3", tries = 300)
  void isReadOrRefused(@ForAll("files") String name, @ForAll Random random) throws IOException {
    String[] words = SETTINGS.get(name).split(" ", -1);
    words[random.nextInt(words.length)] = NOISE.get(random.nextInt(NOISE.size()));
    Path folder = Files.createTempDirectory("mangled");
    try {
      PackageFixture fixture = PackageFixture.in(folder.resolve("a"));
      if (name.equals("config.yaml") || name.equals("problem.xml")) {
        fixture.file("1.in", "").file("1.out", "").file("tests/01", "").file("tests/01.a", "");
      } else if (!name.equals("set.xml")) {
        fixture.file("problem.yaml", "type: scoring").test("1", "1").solution("accepted/a.c", "");
      }
      Problem problem =
          fixture
              .file(name, String.join(" ", words))
              .read(FileStore.scratch(folder.resolve("store")));

      assertThat(ProblemJson.read(ProblemJson.write(problem))).isEqualTo(problem);
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).matches("(?s)a[/:].*;.*");
    } finally {
      FileUtils.deleteDirectory(folder.toFile());
    }
  }

  @Provide
  Arbitrary<String> files() {
    return Arbitraries.of(new TreeSet<>(SETTINGS.keySet()));
  }
}

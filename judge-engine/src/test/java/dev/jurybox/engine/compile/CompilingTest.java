package dev.jurybox.engine.compile;

import static dev.jurybox.engine.Verdict.AC;
import static dev.jurybox.engine.Verdict.CE;
import static dev.jurybox.engine.judge.Court.SUM_IN_C;
import static dev.jurybox.engine.judge.Court.SUM_IN_PYTHON;
import static dev.jurybox.engine.judge.Court.c;
import static dev.jurybox.engine.judge.Judgements.assertVerdict;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.jurybox.engine.host.BothSandboxes;
import dev.jurybox.engine.host.Host;
import dev.jurybox.engine.host.TestHosts;
import dev.jurybox.engine.judge.Court;
import dev.jurybox.engine.judge.JudgeOptions;
import dev.jurybox.engine.language.Language;
import dev.jurybox.engine.language.Languages;
import dev.jurybox.engine.language.Submission;
import dev.jurybox.engine.problem.Problem;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompilingTest {
  @TempDir Path folder;
  private Court court;

  @BeforeEach
  void open() {
    court = new Court(TestHosts.local(), folder);
  }

  private Problem limitedBy(String limit) {
    return court
        .sumPackage()
        .file("problem.yaml", "limits:\n  " + limit + "\n")
        .read(court.store());
  }

  @BothSandboxes
  void aSyntaxErrorIsACompileErrorAlsoInPython(Host host) {
    court = new Court(host, folder);

    assertVerdict(CE, "error", court.judge(court.sum(), "a.cpp", "int main( {"));
    assertVerdict(CE, "SyntaxError", court.judge(court.sum(), "a.py", "print(3)\nif True print"));
  }

  @BothSandboxes
  void oldStyleCCompilesWithEveryGcc(Host host) {
    court = new Court(host, folder);

    assertVerdict(AC, court.judge(court.oneTest("", "1"), "a.c", "main() { puts(\"1\"); }"));
  }

  @BothSandboxes
  void aCompilerThatPassesItsLimitsRefusesTheSource(Host host) {
    court = new Court(host, folder);
    String endless =
        "#define A(x) x x x x x x x x x x\nvoid f() { A(A(A(A(A(A(A(A(A(A(;)))))))))) }";
    String slow = "constexpr long f(int n) { return n ? f(n - 1) + f(n - 1) : 1; }\n";
    String manySlow =
        slow
            + String.join(
                "",
                IntStream.range(0, 999)
                    .mapToObj("static_assert(f(%s %% 9 + 40));"::formatted)
                    .toList());

    assertVerdict(
        CE, "more than 64 MiB", court.judge(limitedBy("compilation_memory: 64"), "a.c", endless));
    assertVerdict(
        CE, "longer than 1 s", court.judge(limitedBy("compilation_time: 1"), "a.cpp", manySlow));
    assertVerdict(
        CE,
        "limit is 1 KiB",
        court.judge(limitedBy("code: 1"), "a.c", SUM_IN_C + " ".repeat(1024)));
  }

  @Test
  void javaRunsWhateverItsFileClassAndPackageAreCalled() {
    String source =
        """
        package 队.one;
        class Scratch { public static void main(String[] args) {} }
        public final class Ωmega {
          public static void main(String... args) { System.out.println(1); }
        }\
        """;
    String hidden =
        "public class Shell {}\nclass Real { public static void main(String[] a) { System.out.println(1); } }";
    Problem problem = court.oneTest("", "1");

    assertVerdict(AC, court.judge(problem, "my solution (2).java", source));
    assertVerdict(AC, court.judge(problem, "x.java", hidden));
    assertVerdict(CE, "main method", court.judge(problem, "x.java", "class Empty {}"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          /* public class No */ @A({1}) public @B("}") class Yes {}           | d/Yes.java
          class A { public class No { char c = '{'; } } public record Yes() {} | d/Yes.java
          class A { String s = "\\" public class No"; public static class No {} } | d/old.java
          class Unfinished { /* public class No                                | d/old.java
          """)
  void findsTheTopLevelPublicClass(String source, String name) {
    assertThat(JavaFileName.of("d/old.java", source)).isEqualTo(name);
  }

  @Test
  void aLoneFilesNameDoesNotMatter() {
    assertVerdict(
        AC, court.judge(court.sum(), "queue.py", "from queue import Queue\n" + SUM_IN_PYTHON));
    assertVerdict(AC, court.judge(court.sum(), "-o 求和.C", SUM_IN_C));
  }

  @Test
  void aSubmissionMayHaveSeveralFiles() {
    Problem sum = court.sum();
    String main = "#include \"lib/add.h\"\n" + SUM_IN_C.replace("a + b", "add(a, b)");

    assertVerdict(
        AC,
        court.judge(
            sum,
            "-main.c",
            main,
            "lib/add.h",
            "long add(long, long);",
            "lib/add.c",
            "long add(long a, long b) { return a + b; }"));
    assertVerdict(AC, court.judge(sum, "start.py", "import work", "work.py", SUM_IN_PYTHON));
    assertVerdict(CE, "call that file main.py", court.judge(sum, "a.py", "", "b.py", ""));
    assertVerdict(CE, "rename", court.judge(sum, "main.py", "", "../b.py", ""));
    assertVerdict(CE, "rename", court.judge(sum, "main.py", "", "main.py/b.py", ""));
  }

  @ParameterizedTest
  @CsvSource({"GBK,''", "UTF-16LE,\uFEFF", "UTF-16BE,\uFEFF", "UTF-8,\uFEFF"})
  void sourcesCompileAsEditorsSaveThem(String encoding, String mark) {
    String text = "读入两个整数然后输出它们的和注意结果可能超过范围";
    Problem problem = court.oneTest("", text);

    Map.of("c", c("puts(\"" + text + "\");"), "python3", "# coding: gbk\nprint('" + text + "')\n")
        .forEach((language, source) -> {
          byte[] saved = (mark + source.replace("\n", "\r\n")).getBytes(Charset.forName(encoding));
          Submission submission =
              Submission.of(Languages.builtIn().named(language), "a", court.store().put(saved));
          assertVerdict(AC, court.judge(problem, submission, JudgeOptions.DEFAULT));
        });
  }

  @BothSandboxes
  void aLanguageThatTheHostLacksIsNoVerdict(Host host) {
    court = new Court(host, folder);
    Language absent =
        Languages.builtIn().named("c").withCommands(List.of("no-such-cc"), List.of("./program"));
    Submission submission = Submission.of(absent, "a.c", court.put(SUM_IN_C));

    assertThatThrownBy(() -> court.judge(court.sum(), submission, JudgeOptions.DEFAULT))
        .isInstanceOf(MissingLanguageException.class)
        .hasMessageContaining("no-such-cc")
        .hasMessageMatching(".*(apt-get install gcc|--with c).*");
  }

  @Test
  void theSameSourceIsCompiledOnceAlsoByALaterJudge() {
    Language stamped =
        Languages.builtIn()
            .named("c")
            .withCommands(List.of("sh", "-c", "date +%N >stamp"), List.of("cat", "stamp"));
    Problem problem = court.sum();
    Court later = new Court(TestHosts.local(), folder);

    List<String> stamps =
        Stream.of(Map.entry(court, "one"), Map.entry(later, "one"), Map.entry(later, "two"))
            .map(each ->
                each.getKey()
                    .judge(
                        problem,
                        Submission.of(stamped, "a.c", court.put(each.getValue())),
                        JudgeOptions.DEFAULT))
            .map(judgement -> judgement.tests().getFirst().run().outputStart())
            .toList();

    assertThat(stamps.get(1)).isEqualTo(stamps.get(0)).isNotEqualTo(stamps.get(2));
  }
}

package dev.jurybox.app.ui.phrases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.app.ui.session.DisplayLanguage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PhrasesTest {
  @AfterEach
  void backToTheSystemLanguage() {
    DisplayLanguage.SYSTEM.apply();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Testing C on judge-1|正在 judge-1 上测试 C",
        "Testing judge-1|正在自检 judge-1",
        "Reading the pupils' sources|正在读取学生源程序",
        "Added team {0} $1 'x|添加队伍 {0} $1 'x",
        "Something else entirely|Something else entirely"
      })
  void theMostSpecificSentenceIsTakenAndItsNamesStayAsTheyAre(String english, String chinese) {
    DisplayLanguage.CHINESE.apply();
    assertThat(Phrases.translate(english)).isEqualTo(chinese);

    DisplayLanguage.ENGLISH.apply();
    assertThat(Phrases.translate(english)).isEqualTo(english);
  }

  /** A sentence that is reworded where it is made would turn English again with no other sign. */
  @Test
  void everySentenceIsStillSaid() throws IOException {
    String code = code("judge-engine") + code("contest") + code("console-app");
    ResourceBundle english =
        ResourceBundle.getBundle(Phrases.class.getPackageName() + ".messages", Locale.ROOT);

    assertThat(english.keySet())
        .flatMap(key -> List.of(english.getString(key).replace('’', '\'').split("\\{\\d}")))
        .filteredOn(part -> !isSaid((String) part, code))
        .isEmpty();
  }

  /** Whole, or in pieces of which each but the last ends a string. */
  private static boolean isSaid(String part, String code) {
    String words = part.replaceAll("^\\W+|\\W+$", "");
    return code.contains(words)
        || code.contains(words.replaceFirst("s$", "%s"))
        || Pattern.compile("[,;]? ")
            .matcher(words)
            .results()
            .anyMatch(gap ->
                Stream.of("\"", " \"", " %")
                        .anyMatch(end -> code.contains(words.substring(0, gap.start()) + end))
                    && isSaid(words.substring(gap.end()), code));
  }

  private static String code(String module) throws IOException {
    StringBuilder code = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.readAllLines(file).stream().filter(line -> line.contains("\"")).forEach(code::append);
      }
    }
    return code.toString();
  }
}

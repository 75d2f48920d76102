package dev.jurybox.engine.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.engine.Progress;
import dev.jurybox.engine.Size;
import dev.jurybox.engine.problem.Problem;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArchiveTest extends ReaderTest {
  private ZipFixture zip(String name) throws IOException {
    return new ZipFixture(folder.resolve(name), "UTF-8");
  }

  @Test
  void seesThroughAWrappingFolderAndAMacsMetadata() throws IOException {
    Path zip =
        zip("sum.zip")
            .test("final v2/data/secret/1")
            .test("final v2/data/secret/2")
            .test("final v2/data/secret/._1")
            .test("__MACOSX/final v2/data/secret/._2")
            .file("final v2/data/.DS_Store", "")
            .file("final v2/submissions/accepted/._a.c", "")
            .finish();

    ProblemPackage read = Packages.read(zip, store);

    assertThat(read.id()).isEqualTo("sum");
    assertThat(names(read.problem())).containsExactly("secret/1", "secret/2");
    assertThat(read.problem().jury().solutions()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"GBK", "UTF-8"})
  void readsChineseNamesThatTheZipDoesNotDeclare(String encoding) throws IOException {
    // In GBK, the second byte of the last character is a backslash.
    Path zip = new ZipFixture(folder.resolve("sum.zip"), encoding).test("题目\\数据乗1").finish();

    assertThat(names(Packages.read(zip, store).problem())).containsExactly("数据乗1");
  }

  @Test
  void readsEveryProblemInAZipOfFoldersAndZips() throws IOException {
    Path inner = zip("inner.zip").test("1").finish();
    Path zip =
        zip("round.zip").test("round/p10/data/secret/1").file("round/p2.zip", inner).finish();

    assertThat(Packages.readAll(zip, store, Progress.IGNORED))
        .extracting(ProblemPackage::id)
        .containsExactly("p2", "p10");
    assertRefusal(zip).contains("holds 2 problems");
  }

  @Test
  void namesEveryBrokenProblemAtOnce() throws IOException {
    assertRefusal(
            zip("round.zip").file("a/1.in", "").test("b/1").file("c/problem.yaml", "").finish())
        .contains("round.zip/a/1.in: has no answer", "round.zip/c: has no tests");
  }

  @Test
  void followsLinksWithinTheZip() throws IOException {
    Path zip =
        zip("sum.zip")
            .test("data/secret/a/1")
            .link("data/secret/b", "a")
            .link("data/sample/1.in", "../secret/b/1.in")
            .link("data/sample/1.ans", "../secret/b/1.ans")
            .finish();

    Problem problem = Packages.read(zip, store).problem();

    assertThat(names(problem)).containsExactly("sample/1", "secret/a/1", "secret/b/1");
    assertThat(text(problem.tests().getFirst().input())).isEqualTo("1 2\n");
  }

  @ParameterizedTest
  @CsvSource({
    "2.in, ../../../outside, leaves the package",
    "2.in, /outside, leaves the package",
    "group, ../../.., leaves the package",
    "2.in, lost.in, which is missing",
    "2.in, 2.in, leads back to itself",
    "group, .., leads back to itself"
  })
  void refusesATestBehindABadLink(String name, String target, String message) throws IOException {
    assertRefusal(
            zip("sum.zip")
                .test("data/secret/1")
                .file("data/secret/2.ans", "")
                .link("data/secret/" + name, target)
                .finish())
        .contains("sum.zip/data/secret/" + name, message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"../x", "a/../../x", "/x", "C:/x", "..\\x"})
  void refusesAPathThatLeavesTheZip(String name) throws IOException {
    assertRefusal(zip("sum.zip").test("1").file(name, "").finish()).contains("leaves the package");
  }

  @Test
  void refusesANameThatIsThereTwice() throws IOException {
    assertRefusal(zip("sum.zip").test("1").test("1").finish()).contains("twice");
  }

  @Test
  void refusesAZipThatUnpacksPastTheLimit() throws IOException {
    assertRefusal(zip("sum.zip").test("1").claim("2.in", Size.ofMib(9000)).finish())
        .contains("more than 8 GiB");
  }

  @Test
  void stopsReadingAnIndexOfTooManyEntries() throws IOException {
    int records = 110_000;
    int recordLength = 46;
    ByteBuffer zip =
        ByteBuffer.allocate(records * recordLength + 22).order(ByteOrder.LITTLE_ENDIAN);
    for (int i = 0; i < records; i++) {
      zip.putInt(i * recordLength, 0x02014B50);
    }
    int end = records * recordLength;
    // The last record runs off the file, so reading that far would report damage instead.
    zip.putShort(end - 18, (short) 999).putInt(end, 0x06054B50).putInt(end + 12, end);

    assertRefusal(Files.write(folder.resolve("sum.zip"), zip.array()))
        .contains("more than 100000 files");
  }

  @Test
  void refusesLinksThatMultiplyIntoTooManyFiles() throws IOException {
    ZipFixture zip =
        zip("sum.zip").test("data/secret/1").link("attachments", "level0").file("level20/a", "");
    for (int level = 0; level < 20; level++) {
      zip.link("level" + level + "/a", "../level" + (level + 1))
          .link("level" + level + "/b", "../level" + (level + 1));
    }

    assertRefusal(zip.finish()).contains("more than 100000 files");
  }

  @Test
  void refusesDamagedBytes() throws IOException {
    Path zip = zip("sum.zip").test("1").finish();
    Files.writeString(zip, Files.readString(zip, ISO_8859_1).replace("1 2\n", "1 7\n"), ISO_8859_1);

    assertRefusal(zip).contains("sum.zip/1.in cannot be read");
    assertRefusal(Files.writeString(zip, "not a zip")).contains("sum.zip is damaged");
  }
}

package dev.jurybox.engine.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceTextTest {
  private static final String SOURCE = "// 读入两个整数，然后输出它们的和，注意结果可能超过三十二位整数的范围\nint main() {}\n";

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void dropsAByteOrderMark(String encoding) {
    byte[] saved = ("\uFEFF" + SOURCE).getBytes(Charset.forName(encoding));

    assertThat(SourceText.decode(saved)).isEqualTo(SOURCE);
    assertThat(SourceText.decode(saved, Charset.forName("GBK"))).isEqualTo(SOURCE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "GBK"})
  void recognisesAnUnmarkedEncoding(String encoding) {
    assertThat(SourceText.decode(SOURCE.getBytes(Charset.forName(encoding)))).isEqualTo(SOURCE);
  }

  @Test
  void takesTheUsualEncodingWhereTheTextIsTooShortToTell() {
    Charset gbk = Charset.forName("GBK");

    assertThat(SourceText.decode("puts(\"是\");".getBytes(gbk), gbk)).isEqualTo("puts(\"是\");");
  }

  @ParameterizedTest
  @ValueSource(strings = {"是", "无解", "你好，世界", "猜数字", "不存在这样的数"})
  void aFewChineseCharactersInGbkAreRead(String word) {
    String source = "int main() { puts(\"" + word + "\"); }";

    assertThat(SourceText.decode(source.getBytes(Charset.forName("GBK")))).isEqualTo(source);
  }

  @Test
  void accentsInLatin1AreNotTakenForChinese() {
    String source = "// Größe für Bäume und Häuser, größer als früher";

    assertThat(SourceText.decode(source.getBytes(Charset.forName("ISO-8859-1"))))
        .doesNotContainPattern("\\p{IsHan}");
  }
}

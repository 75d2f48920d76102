package dev.jurybox.server.portal;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.StringLength;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatementTextTest {
  private static String markdown(String text) {
    return StatementText.ofMarkdown(text, "/figures/"::concat).strip();
  }

  @Test
  void markdownLeavesFormulasAndCodeAlone() {
    assertThat(markdown("$a_1 * b_1 < c_1 * \\{d\\}$ and *x*"))
        .isEqualTo("<p>$a_1 * b_1 &lt; c_1 * \\{d\\}$ and <em>x</em></p>");
    assertThat(markdown("$$\na \\\\\n- b\n$$")).isEqualTo("<p>$$\na \\\\\n- b\n$$</p>");
    assertThat(markdown("`$` or `\\$`, for \\$5"))
        .isEqualTo("<p><code>$</code> or <code>\\$</code>, for <span>$</span>5</p>");
    assertThat(markdown("    $ a_ $")).contains("<code>$ a_ $");
    assertThat(markdown("| a |\n|---|\n| $|x|$ |")).contains("<td>$|x|$</td>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "<script>alert(1)</script>",
        "<img src=x onerror=alert(1)>",
        "[a](javascript:alert(1))",
        "<svg onload=alert(1)>",
        "<form action=alert><input>",
        "<p style=alert>",
        "<img title=\"$\" onerror=alert(1) $\">"
      })
  void nothingThatActsSurvives(String trap) {
    assertThat(markdown(trap))
        .doesNotContain("alert(1)\"", "<script", "=\"alert", "onerror=\"", "<form", "<svg");
  }

  @Test
  void picturesComeFromTheProblemOnly() {
    assertThat(markdown("![](map.png) ![](//elsewhere.example/a.png)"))
        .contains("src=\"/figures/map.png\"")
        .doesNotContain("src=\"//");
  }

  @Property(tries = 300, seed = "7")
  void aFormulaComesThroughAsItWasWritten(
      @ForAll
          @Chars({'a', '_', '*', '<', '>', '&', '[', ']', '(', ')', '#', '"', ' '})
          @StringLength(min = 1, max = 12)
          String tex) {
    assertThat(Jsoup.parse(markdown("x $" + tex + "$ y")).body().wholeText())
        .isEqualTo("x $" + tex + "$ y");
  }
}

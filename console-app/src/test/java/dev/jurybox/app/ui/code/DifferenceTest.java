package dev.jurybox.app.ui.code;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DifferenceTest {
  @Test
  void theFirstWordThatDiffersIsPickedOutAndSpacingIsNot() {
    Difference difference = Difference.between("1  2 \r\n3 5 6\n", true, "1 2\n3 4 6\n", true);

    assertThat(difference.firstChange()).isEqualTo(1);
    assertThat(difference.rows().get(1).output()).contains(new Difference.Excerpt("3 ", "5", " 6"));
    assertThat(difference.rows().get(1).answer()).contains(new Difference.Excerpt("3 ", "4", " 6"));
  }

  @Test
  void spacingIsShownWhenNothingElseDiffers() {
    Difference difference = Difference.between("1  2\n", true, "1 2\n", true);

    assertThat(difference.rows().getFirst().output())
        .contains(new Difference.Excerpt("1", "  ", "2"));
  }

  @Test
  void anOutputThatEndsEarlyDiffersWhereItEnds() {
    Difference difference = Difference.between("1\n", true, "1\n2\n", true);

    assertThat(difference.firstChange()).isEqualTo(1);
    assertThat(difference.rows().get(1).output()).isEmpty();
  }

  @Test
  void whereOnlyTheStartWasKeptTheRestIsNotCalledMissing() {
    Difference difference = Difference.between("10\n20 3", false, "10\n20 30 40\n50\n", true);

    assertThat(difference.firstChange()).isEqualTo(-1);
    assertThat(difference.whole()).isFalse();
    assertThat(difference.rows()).hasSize(2);
  }

  @Test
  void aDifferenceFarAlongALineIsBroughtIntoView() {
    String start = "7 ".repeat(5000);

    Difference.Excerpt shown =
        Difference.between(start + "8", true, start + "9", true)
            .rows()
            .getFirst()
            .output()
            .orElseThrow();

    assertThat(shown.changed()).isEqualTo("8");
    assertThat(shown.before()).startsWith("…").hasSizeLessThan(20);
  }
}

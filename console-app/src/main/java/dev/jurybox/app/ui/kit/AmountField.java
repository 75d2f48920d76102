package dev.jurybox.app.ui.kit;

import atlantafx.base.theme.Styles;
import dev.jurybox.engine.Size;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javafx.beans.Observable;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** A field for a number above zero, which shows when it holds something else. */
public final class AmountField extends TextField {
  private static final BigDecimal LEAST = new BigDecimal("0.001");
  private static final BigDecimal MOST = BigDecimal.valueOf(1_000_000);
  private static final long MEBIBYTE = Size.ofMib(1).bytes();

  /** A decimal comma is refused, since 1,500 could be either of two numbers. */
  private static final Pattern PLAIN = Pattern.compile("\\d{1,9}(\\.\\d{1,20})?");

  private AmountField(String id, String text) {
    super(text);
    setId(id);
    setPrefColumnCount(6);
    setMaxWidth(USE_PREF_SIZE);
    textProperty()
        .subscribe(
            () -> pseudoClassStateChanged(Styles.STATE_DANGER, !isBlank() && amount().isEmpty()));
  }

  public static AmountField ofSeconds(String id, @Nullable Duration time) {
    return time == null ? new AmountField(id, "") : of(id, (double) time.toMillis() / 1000);
  }

  public static AmountField ofMebibytes(String id, Size size) {
    return of(id, (double) size.bytes() / MEBIBYTE);
  }

  public static AmountField of(String id, @Nullable Double amount) {
    return new AmountField(
        id, amount == null ? "" : BigDecimal.valueOf(amount).stripTrailingZeros().toPlainString());
  }

  public static BooleanBinding all(List<AmountField> fields, Predicate<AmountField> good) {
    return Bindings.createBooleanBinding(
        () -> fields.stream().allMatch(good),
        fields.stream().map(AmountField::textProperty).toArray(Observable[]::new));
  }

  public boolean isBlank() {
    return getText().isBlank();
  }

  public Optional<Double> amount() {
    return Optional.of(getText().strip())
        .filter(PLAIN.asMatchPredicate())
        .map(BigDecimal::new)
        .filter(number -> number.compareTo(LEAST) >= 0 && number.compareTo(MOST) <= 0)
        .map(BigDecimal::doubleValue);
  }

  public Optional<Duration> seconds() {
    return amount().map(seconds -> Duration.ofMillis(Math.round(seconds * 1000)));
  }

  public Size mebibytes() {
    return new Size(Math.round(amount().orElseThrow() * MEBIBYTE));
  }
}

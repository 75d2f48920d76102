package dev.jurybox.app.ui.welcome;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Desk;
import dev.jurybox.app.ui.session.Opened;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.settings.ContestSettings;
import dev.jurybox.engine.language.Languages;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.TextField;

/** Asks for a new contest's name, place and length, and makes it. It then waits for Start. */
final class NewContestForm {
  private static final Texts TEXTS = Texts.beside(NewContestForm.class);
  private static final Pattern LENGTH = Pattern.compile("([0-9]{1,4})(?:[:：]([0-5][0-9]))?");

  private final Desk desk;
  private final WelcomeScreen.Opener opener;
  private final TextField name = new TextField();
  private final TextField length = new TextField("5:00");
  private final ObjectProperty<Path> parent = new SimpleObjectProperty<>();

  NewContestForm(Desk desk, WelcomeScreen.Opener opener) {
    this.desk = desk;
    this.opener = opener;
  }

  void show() {
    name.setId("contest-name");
    name.setPromptText(TEXTS.get("new.namePrompt"));
    length.setId("contest-length");
    length.setPrefColumnCount(5);
    length
        .textProperty()
        .subscribe(
            text -> length.pseudoClassStateChanged(Styles.STATE_DANGER, parse(text).isEmpty()));
    parent.set(Path.of(System.getProperty("user.home")));
    Label folder = Nodes.grow(new Label());
    folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
    folder.setPrefWidth(280);
    folder.setMaxWidth(Double.MAX_VALUE);
    folder
        .textProperty()
        .bind(Bindings.createStringBinding(() -> folder().toString(), parent, name.textProperty()));
    Button choose =
        Buttons.plain(
            TEXTS.get("new.choose"),
            () -> desk.dialogs().files().openFolder(TEXTS.get("new.where")).ifPresent(parent::set));
    Fields fields =
        new Fields()
            .with(TEXTS.get("new.name"), name)
            .with(
                TEXTS.get("new.length"),
                Nodes.row(length, Nodes.muted(TEXTS.get("new.lengthHint"))))
            .with(TEXTS.get("new.folder"), Nodes.row(folder, choose));
    BooleanBinding valid =
        Bindings.createBooleanBinding(
            () -> !folderName().isEmpty() && parse(length.getText()).isPresent(),
            name.textProperty(),
            length.textProperty());
    desk.dialogs().form(TEXTS.get("new.title"), fields, TEXTS.get("new.verb"), valid, this::create);
  }

  private void create() {
    Path folder = folder();
    String title = name.getText().strip();
    Duration duration = parse(length.getText()).orElseThrow();
    opener.open(
        TEXTS.get("new.working"),
        _ -> {
          ContestSettings settings =
              ContestSettings.forFolder(folder).named(title).lasting(duration);
          return new Opened(
              Contest.create(folder, settings, Languages.standard(), desk.workstation().clock()),
              false);
        });
  }

  private Path folder() {
    return parent.get().resolve(folderName());
  }

  /** Letters and digits of any script, which every file system takes. */
  private String folderName() {
    return name.getText()
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-")
        .replaceAll("^-|-$", "");
  }

  private static Optional<Duration> parse(String text) {
    Matcher parts = LENGTH.matcher(text.strip());
    return Optional.of(parts)
        .filter(Matcher::matches)
        .map(_ ->
            Duration.ofHours(Long.parseLong(parts.group(1)))
                .plusMinutes(Long.parseLong(Objects.toString(parts.group(2), "0"))))
        .filter(Duration::isPositive);
  }
}

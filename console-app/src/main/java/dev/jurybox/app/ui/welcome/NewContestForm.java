package dev.jurybox.app.ui.welcome;

import dev.jurybox.app.ui.kit.Choices;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.LengthField;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.session.Desk;
import dev.jurybox.app.ui.session.Opened;
import dev.jurybox.contest.Contest;
import dev.jurybox.contest.settings.ContestSettings;
import dev.jurybox.contest.settings.Schedule;
import dev.jurybox.contest.setup.Sequel;
import dev.jurybox.engine.language.Languages;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.binding.BooleanBinding;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/**
 * Asks for a new contest's name, place and times, and makes it. Live's checklist leads on from
 * there.
 */
public final class NewContestForm {
  private static final Texts TEXTS = Texts.beside(NewContestForm.class);

  private final Desk desk;
  private final WelcomeScreen.Opener opener;
  private final TextField name = new TextField();
  private final LengthField length =
      new LengthField("contest-length", ContestSettings.USUAL_DURATION);
  private final LengthField freeze = new LengthField("contest-freeze", Duration.ZERO);
  private final ObservableList<Optional<Path>> origins =
      FXCollections.observableArrayList(List.of(Optional.empty()));
  private final ComboBox<Optional<Path>> origin =
      Choices.of(
          origins,
          folder ->
              folder
                  .map(path -> TEXTS.get("new.from", path.getFileName()))
                  .orElse(TEXTS.get("new.empty")));

  public NewContestForm(Desk desk, WelcomeScreen.Opener opener) {
    this.desk = desk;
    this.opener = opener;
  }

  /** Empty at first; any of {@code recent} can be chosen to start from. */
  void show(List<Path> recent) {
    recent.forEach(folder -> origins.add(Optional.of(folder)));
    origin.setValue(Optional.empty());
    ask(FolderChoice.home());
  }

  public void showFrom(Path earlier) {
    origins.add(Optional.of(earlier));
    origin.setValue(Optional.of(earlier));
    ask(earlier.resolveSibling(""));
  }

  private void ask(Path place) {
    name.setId("contest-name");
    name.setPromptText(TEXTS.get("new.namePrompt"));
    origin.setId("contest-origin");
    var folder = new FolderChoice(desk, place, name.textProperty());
    Fields fields =
        new Fields()
            .with(TEXTS.get("new.name"), name)
            .with(
                TEXTS.get("new.length"),
                Nodes.row(length, Nodes.muted(TEXTS.get("new.lengthHint")), endless()))
            .with(
                TEXTS.get("new.freeze"),
                Nodes.row(freeze, Nodes.muted(TEXTS.get("new.freezeHint"))))
            .with(TEXTS.get("new.folder"), folder);
    if (origins.size() > 1) {
      fields.with(TEXTS.get("new.origin"), origin);
      fields.add(
          Nodes.shownWhen(
              origin.valueProperty().map(Optional::isPresent),
              Nodes.muted(TEXTS.get("new.fromHint"))),
          1,
          fields.getRowCount());
    }
    BooleanBinding valid =
        Bindings.createBooleanBinding(
            () ->
                folder.isNamed()
                    && length
                        .value()
                        .filter(Duration::isPositive)
                        .flatMap(whole -> freeze.value().filter(part -> part.compareTo(whole) <= 0))
                        .isPresent(),
            name.textProperty(),
            length.textProperty(),
            freeze.textProperty());
    desk.dialogs()
        .form(
            TEXTS.get("new.title"),
            fields,
            TEXTS.get("new.verb"),
            valid,
            () -> create(folder.folder()));
  }

  private CheckBox endless() {
    var endless = new CheckBox(TEXTS.get("new.endless"));
    endless.setId("contest-endless");
    endless
        .selectedProperty()
        .subscribe((_, on) -> {
          length.show(on ? Schedule.NO_END : ContestSettings.USUAL_DURATION);
          freeze.show(Duration.ZERO);
        });
    length.disableProperty().bind(endless.selectedProperty());
    freeze.disableProperty().bind(endless.selectedProperty());
    return Nodes.rigid(endless);
  }

  private void create(Path folder) {
    String title = name.getText().strip();
    Duration duration = length.value().orElseThrow();
    Duration frozen = freeze.value().orElseThrow();
    Optional<Path> from = origin.getValue();
    Clock clock = desk.workstation().clock();
    opener.open(
        TEXTS.get("new.working"),
        _ -> {
          ContestSettings settings =
              ContestSettings.forFolder(folder)
                  .named(title)
                  .lasting(duration)
                  .frozenForTheLast(frozen);
          if (from.isEmpty()) {
            return new Opened(Contest.create(folder, settings, Languages.standard(), clock), false);
          }
          try (Contest earlier = Contest.open(from.orElseThrow(), clock)) {
            return new Opened(
                Sequel.create(
                    earlier,
                    folder,
                    settings.with(earlier.settings().get().rules()),
                    earlier.languages().get()),
                false);
          }
        });
  }
}

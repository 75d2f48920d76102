package dev.jurybox.app.ui.live;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.phrases.Phrases;
import dev.jurybox.app.ui.session.JudgeModel;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.host.HostEntry;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The alerts, and a host's progress while it is being opened. It takes no room when all is well.
 */
final class Troubles extends StackPane {
  private static final Texts TEXTS = Texts.beside(Troubles.class);
  private static final double MOST_HEIGHT = 200;

  private final Session session;
  private final VBox banners = Nodes.column();

  Troubles(Session session) {
    this.session = session;
    setId("troubles");
    setMinHeight(USE_PREF_SIZE);
    getChildren().add(Nodes.scrollingBeyond(MOST_HEIGHT, banners));
    Nodes.shownWhen(Bindings.isNotEmpty(banners.getChildren()), this);
    session.alerts().current().subscribe(this::update);
    session.judge().state().subscribe(_ -> update());
  }

  private void update() {
    JudgeModel.State state = session.judge().state().getValue();
    List<Node> shown = new ArrayList<>();
    if (state instanceof JudgeModel.State.Opening(HostEntry host) && host != null) {
      shown.add(opening(host));
    }
    session.alerts().current().forEach(alert -> shown.add(alert.banner()));
    banners.getChildren().setAll(shown);
  }

  private Node opening(HostEntry host) {
    String doing = Phrases.translate(host.report().detail());
    Label step = new Label(doing.isEmpty() ? TEXTS.get("opening.first") : doing);
    step.setPrefWidth(1);
    step.setMaxWidth(Double.MAX_VALUE);
    ProgressBar bar = Nodes.styled(new ProgressBar(host.report().progress()), Styles.SMALL);
    Runnable cancel =
        () ->
            session
                .work()
                .change(
                    TEXTS.get("opening.cancel"),
                    () -> session.contest().hosts().drain(host.address()));
    bar.setPrefWidth(260);
    return Tone.ACCENT.paint(
        Nodes.styled(
            Nodes.row(
                new FontIcon(Feather.SERVER),
                Nodes.grow(step),
                bar,
                Buttons.plain(TEXTS.get("opening.cancel"), cancel)),
            "banner"));
  }
}

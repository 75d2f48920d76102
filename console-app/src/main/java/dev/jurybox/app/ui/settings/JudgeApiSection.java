package dev.jurybox.app.ui.settings;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Badge;
import dev.jurybox.app.ui.kit.Banner;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.Card;
import dev.jurybox.app.ui.kit.Fields;
import dev.jurybox.app.ui.kit.Formats;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.app.ui.kit.Tone;
import dev.jurybox.app.ui.session.Form;
import dev.jurybox.app.ui.session.Session;
import dev.jurybox.contest.api.ApiToken;
import dev.jurybox.contest.api.ApiTokens;
import dev.jurybox.contest.api.JudgeApi;
import dev.jurybox.contest.event.Subject;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** Which other sites may use the judge, and where their callbacks may go. */
final class JudgeApiSection extends VBox {
  private static final Texts TEXTS = Texts.beside(JudgeApiSection.class);

  private record Seen(List<ApiToken> tokens, List<String> hosts) {}

  private final Session session;
  private final JudgeApi api;
  private final VBox tokens = Card.padded();
  private final VBox hosts = Card.padded();

  JudgeApiSection(Session session) {
    this.session = session;
    api = session.contest().judgeApi();
    Button make = Buttons.primary(TEXTS.get("api.make"), Feather.KEY, this::askForName);
    make.setId("make-token");
    Button allow = Buttons.plain(TEXTS.get("api.allow"), Feather.PLUS, this::askForHost);
    allow.setId("allow-host");
    getChildren()
        .addAll(
            new Card(TEXTS.get("api.tokens"), tokens, make),
            new Card(TEXTS.get("api.hosts"), hosts, allow));
    session.follow(
        this,
        Query.of(
            session.work(),
            () -> new Seen(api.tokens().list(), api.callbackHosts().list()),
            this::show),
        Subject.API_ACCESS);
  }

  private void show(Seen seen) {
    tokens
        .getChildren()
        .setAll(
            Nodes.paragraph(
                TEXTS.get(seen.tokens().isEmpty() ? "api.noTokens" : "api.tokensHint"),
                Styles.TEXT_MUTED));
    seen.tokens().forEach(token -> tokens.getChildren().add(row(token)));
    hosts.getChildren().setAll(Nodes.paragraph(TEXTS.get("api.hostsHint"), Styles.TEXT_MUTED));
    for (String host : seen.hosts()) {
      Button remove =
          Buttons.icon(
              TEXTS.get("api.removeHost", host),
              Feather.X,
              () -> save(() -> api.callbackHosts().disallow(host)));
      remove.setId("remove-host");
      hosts
          .getChildren()
          .add(Nodes.row(Nodes.label(host, Styles.TEXT_BOLD), Nodes.spacer(), remove));
    }
  }

  private Node row(ApiToken token) {
    Label use =
        Nodes.muted(
            TEXTS.get(
                "api.use",
                Formats.moment(token.madeAt(), session.contest().clock()),
                token.jobs()));
    Region end =
        token.revoked()
            ? new Badge(TEXTS.get("api.revoked"), Tone.NEUTRAL)
            : Buttons.plain(TEXTS.get("api.revoke"), () -> askToRevoke(token));
    end.setId("revoke-" + token.id());
    end.setAccessibleHelp(token.name());
    return Nodes.row(
        Nodes.label(token.name(), Styles.TEXT_BOLD),
        Nodes.rigid(use),
        Nodes.spacer(),
        Nodes.rigid(end));
  }

  private void askForName() {
    var name = new TextField();
    question(TEXTS.get("api.makeTitle"), TEXTS.get("api.name"), name, TEXTS.get("api.makeVerb"))
        .ask(
            session,
            () -> {
              String typed = name.getText();
              return _ -> api.tokens().make(typed);
            },
            this::reveal);
  }

  private void askForHost() {
    var host = new TextField();
    host.setPromptText(TEXTS.get("api.hostExample"));
    question(TEXTS.get("api.allowTitle"), TEXTS.get("api.host"), host, TEXTS.get("api.allowVerb"))
        .ask(
            session,
            () -> {
              String typed = host.getText();
              return () -> api.callbackHosts().allow(typed);
            });
  }

  private static Form question(String title, String caption, TextField field, String verb) {
    field.setId("api-answer");
    return new Form(
        title,
        new Fields().with(caption, field),
        verb,
        field.textProperty().map(text -> !text.isBlank()));
  }

  private void reveal(ApiTokens.Issued made) {
    session
        .dialogs()
        .show(
            TEXTS.get("api.madeTitle", made.token().name()),
            Nodes.column(
                new Banner(Tone.WARNING, TEXTS.get("api.once")),
                new Fields()
                    .with(TEXTS.get("api.token"), copiable("api-token", made.bearer()))
                    .with(
                        TEXTS.get("api.callbackToken"),
                        copiable("api-callback-token", made.callbackToken()))
                    .with(TEXTS.get("api.secret"), copiable("api-secret", made.signingSecret()))));
  }

  private Node copiable(String id, String secret) {
    var field = new TextField(secret);
    field.setId(id);
    field.setEditable(false);
    field.setPrefColumnCount(34);
    return Nodes.row(
        Nodes.grow(field),
        Buttons.icon(TEXTS.get("api.copy"), Feather.COPY, () -> session.dialogs().copy(secret)));
  }

  private void askToRevoke(ApiToken token) {
    session
        .dialogs()
        .confirm(
            TEXTS.get("api.revokeTitle", token.name()),
            TEXTS.get("api.revokeMessage"),
            TEXTS.get("api.revoke"),
            () -> save(() -> api.tokens().revoke(token.name())));
  }

  private void save(Runnable change) {
    session.work().change(TEXTS.get("contest.saving"), change);
  }
}

package dev.jurybox.app.ui.similarity;

import atlantafx.base.theme.Styles;
import dev.jurybox.app.ui.kit.Buttons;
import dev.jurybox.app.ui.kit.DropZone;
import dev.jurybox.app.ui.kit.FilePicker;
import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import dev.jurybox.contest.similarity.Material;
import dev.jurybox.contest.similarity.Notes;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The templates and references of a review, with the ways to add and remove them. */
final class MaterialsView {
  private static final Texts TEXTS = Texts.beside(MaterialsView.class);

  private MaterialsView() {}

  static void open(ReviewModel model) {
    VBox both =
        Nodes.styled(
            new VBox(
                section(
                    model,
                    Material.Kind.TEMPLATE,
                    TEXTS.get("material.templates"),
                    TEXTS.get("material.templatesHint")),
                section(
                    model,
                    Material.Kind.REFERENCE,
                    TEXTS.get("material.references"),
                    TEXTS.get("material.referencesHint"))),
            "materials");
    both.getStylesheets().addAll(Sheets.beside(MaterialsView.class));
    model.desk.dialogs().show(TEXTS.get("material.title"), both);
  }

  private static Node section(ReviewModel model, Material.Kind kind, String title, String hint) {
    FilePicker files = model.desk.dialogs().files();
    VBox kept = new VBox();
    model
        .notes
        .map(Notes::materials)
        .when(Nodes.inWindow(kept))
        .subscribe(all ->
            kept.getChildren()
                .setAll(
                    all.stream()
                        .filter(each -> each.kind() == kind)
                        .map(each -> row(model, each))
                        .toList()));
    Button folder =
        Buttons.plain(
            TEXTS.get("choose.folder"),
            Feather.FOLDER,
            () -> model.add(kind, files.openFolder(title).stream().toList()));
    folder.setId("add-" + kind.name().toLowerCase(Locale.ROOT));
    Button some =
        Buttons.plain(
            TEXTS.get("choose.files"), Feather.FILE, () -> model.add(kind, files.openFiles(title)));
    VBox section =
        Nodes.column(
            Nodes.row(Nodes.label(title, Styles.TEXT_BOLD), Nodes.spacer(), folder, some),
            Nodes.paragraph(hint, Styles.TEXT_MUTED),
            kept);
    DropZone.accept(section, paths -> model.add(kind, paths));
    return section;
  }

  private static Node row(ReviewModel model, Material.Kept material) {
    return Nodes.row(
        Nodes.label(material.name()),
        Nodes.rigid(Nodes.muted(TEXTS.get("material.files", material.files()))),
        Nodes.spacer(),
        Buttons.icon(TEXTS.get("material.remove"), Feather.TRASH_2, () -> model.remove(material)));
  }
}

package dev.jurybox.app.ui.code;

import dev.jurybox.app.ui.kit.Nodes;
import dev.jurybox.app.ui.kit.Sheets;
import dev.jurybox.app.ui.kit.Texts;
import javafx.scene.Node;
import javafx.scene.TraversalDirection;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.util.UndoUtils;

/** Read-only text with line numbers, which can be selected and copied. */
public final class CodeView extends VBox {
  private static final Texts TEXTS = Texts.beside(CodeView.class);

  private final CodeArea area = new CodeArea();
  private final Label shortened = Nodes.paragraph(TEXTS.get("shortened"), "code-note");

  public CodeView() {
    getStylesheets().addAll(Sheets.beside(CodeView.class));
    getStyleClass().add("code-view");
    area.setEditable(false);
    area.setAccessibleText(TEXTS.get("listing"));
    area.setUndoManager(UndoUtils.noOpUndoManager());
    area.setParagraphGraphicFactory(this::lineNumber);
    area.addEventFilter(KeyEvent.KEY_PRESSED, this::leaveByTab);
    Nodes.setShown(shortened, false);
    getChildren().addAll(Nodes.grow(new VirtualizedScrollPane<>(area)), shortened);
    setMinSize(0, 0);
  }

  public CodeView(Listing listing) {
    this();
    show(listing);
  }

  /** Shows the listing from its top. */
  public void show(Listing listing) {

    area.replaceText(listing.text());
    area.setStyleSpans(0, listing.styles());
    area.moveTo(0);
    area.showParagraphAtTop(0);
    Nodes.setShown(shortened, listing.shortened());
  }

  /** For scrolling and finer styling. */
  public CodeArea area() {
    return area;
  }

  /** RichTextFX swallows the key even where nothing can be typed. */
  private void leaveByTab(KeyEvent key) {
    if (key.getCode() == KeyCode.TAB) {
      key.consume();
      area.requestFocusTraversal(
          key.isShiftDown() ? TraversalDirection.PREVIOUS : TraversalDirection.NEXT);
    }
  }

  private Node lineNumber(int index) {
    String number = Integer.toString(index + 1);
    int digits = Math.max(2, Integer.toString(area.getParagraphs().size()).length());
    return Nodes.label(" ".repeat(Math.max(0, digits - number.length())) + number, "lineno");
  }
}

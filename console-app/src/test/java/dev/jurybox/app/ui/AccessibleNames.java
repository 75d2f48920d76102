package dev.jurybox.app.ui;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Labeled;
import javafx.scene.control.Spinner;
import javafx.scene.control.TabPane;
import org.apache.commons.lang3.StringUtils;

/** Finds what takes the keyboard's focus, and has no name for a screen reader to say. */
final class AccessibleNames {
  private AccessibleNames() {}

  static Stream<String> missingUnder(Node node) {
    if (!node.isVisible()) {
      return Stream.empty();
    }
    // The editor inside one of these goes by its owner's name.
    boolean whole = node instanceof ComboBoxBase || node instanceof Spinner;
    return Stream.concat(
        needsName(node) && !hasName(node) ? Stream.of(describe(node)) : Stream.empty(),
        node instanceof Parent parent && !whole
            ? parent.getChildrenUnmodifiable().stream().flatMap(AccessibleNames::missingUnder)
            : Stream.empty());
  }

  private static boolean needsName(Node node) {
    // A tab pane is read out as its tabs.
    return (node.isFocusTraversable() || node instanceof ButtonBase)
        && !(node instanceof TabPane)
        && !awaitsItsWords(node);
  }

  /** It shows nothing until its screen's first reading, which a test may be quicker than. */
  private static boolean awaitsItsWords(Node node) {
    return (node instanceof Button || node instanceof Hyperlink)
        && StringUtils.isEmpty(((Labeled) node).getText())
        && ((Labeled) node).getGraphic() == null;
  }

  private static boolean hasName(Node node) {
    return StringUtils.isNotBlank(node.getAccessibleText())
        || (node instanceof Labeled labeled && StringUtils.isNotBlank(labeled.getText()))
        || node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null;
  }

  private static String describe(Node node) {
    return Stream.iterate(node, Objects::nonNull, Node::getParent)
        .filter(each ->
            each.equals(node)
                || each.getId() != null
                || each.getClass().getName().startsWith("dev.jurybox"))
        .limit(4)
        .map(each ->
            each.getClass().getSimpleName() + (each.getId() == null ? "" : "#" + each.getId()))
        .collect(Collectors.joining(" in "));
  }
}

package dev.jurybox.app.ui.kit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.app.ui.WindowTest;
import java.util.List;
import java.util.Optional;
import javafx.collections.FXCollections;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.layout.Pane;
import javafx.scene.text.Text;
import org.junit.jupiter.api.Test;

class TablesTest extends WindowTest {
  @Test
  void aColumnThatIsShortOfRoomKeepsItsWholeTitle() {
    launch(workstation(), LOCAL, Optional.empty());
    Pane screen = (Pane) awaitNode("#welcome");
    interact(() -> {
      TableView<String> table =
          Tables.of(
              FXCollections.observableArrayList("row"),
              new Label(),
              List.of(
                  Tables.wide(Tables.text("Organisation", 100, row -> row)),
                  Tables.wide(Tables.text("Team", 400, row -> row))));
      table.setMaxWidth(310);
      screen.getChildren().add(table);
    });

    awaitThat(() ->
        assertThat(screen.lookupAll(".column-header > .label > .text"))
            .map(title -> ((Text) title).getText())
            .contains("Organisation", "Team"));
  }
}

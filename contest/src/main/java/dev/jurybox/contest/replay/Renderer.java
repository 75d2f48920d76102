package dev.jurybox.contest.replay;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Optional;

/** Draws one game's displays. Any thread may call it. */
public interface Renderer {
  /** The {@code id} in the game's {@code game.yaml}. */
  String gameId();

  /** Empty for a display that it does not understand, which is then shown as JSON. */
  Optional<Drawing> draw(JsonNode display);
}

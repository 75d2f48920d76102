package dev.jurybox.engine.match;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.jurybox.engine.problem.GameRules.Protocol;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a program printed for one turn, taken apart.
 *
 * @param wrapped whether the response stood as a string in a JSON object
 * @param data null to keep what it had, as with {@code globaldata}
 */
record Reply(
    String response,
    boolean wrapped,
    @Nullable String debug,
    @Nullable String data,
    @Nullable String globaldata) {

  static Reply of(String output) {
    List<String> lines = output.strip().lines().limit(3).toList();
    String first = lines.isEmpty() ? "" : lines.getFirst().strip();
    if (MatchJson.valueOf(first) instanceof ObjectNode fields) {
      return new Reply(
          Objects.requireNonNullElse(fields.path("response").textValue(), first),
          fields.path("response").isTextual(),
          fields.path("debug").textValue(),
          fields.path("data").textValue(),
          fields.path("globaldata").textValue());
    }
    return new Reply(
        first,
        false,
        null,
        lines.size() > 1 ? lines.get(1) : null,
        lines.size() > 2 ? lines.get(2) : null);
  }

  /** What the judger gets under this seat's key. No other key of the bot's goes beside it. */
  JsonNode move(int seat, Protocol protocol) {
    JsonNode value = MatchJson.valueOf(response);
    if (protocol == Protocol.RESIDENT && value.has("move")) {
      return value.get("move");
    }
    if (protocol == Protocol.LOG) {
      return wrapped
          ? TextNode.valueOf(response)
          : value.has("response") ? value.get("response") : value;
    }
    String own = Integer.toString(seat);
    return value.has(own) ? value.get(own) : value;
  }
}

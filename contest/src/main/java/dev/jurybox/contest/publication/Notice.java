package dev.jurybox.contest.publication;

import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;

/**
 * What one object is now. The runs of a judgement share one notice, and are read when they are
 * sent, since there can be millions.
 *
 * @param onlyFor the one team that may know; null for the whole audience
 * @param json null if the object is gone
 * @param runs how many it stands for
 */
record Notice(
    Endpoint endpoint, String id, @Nullable String onlyFor, @Nullable String json, int runs) {
  record Key(Endpoint endpoint, String id) {}

  static Notice of(Endpoint endpoint, ObjectNode object, @Nullable String onlyFor) {
    return new Notice(
        endpoint,
        endpoint.isSingle() ? "" : object.path("id").asText(),
        onlyFor,
        object.toString(),
        0);
  }

  Key key() {
    return new Key(endpoint, id);
  }

  Notice gone() {
    return new Notice(endpoint, id, onlyFor, null, runs);
  }

  boolean isFor(@Nullable String teamId) {
    return onlyFor == null || onlyFor.equals(teamId);
  }
}

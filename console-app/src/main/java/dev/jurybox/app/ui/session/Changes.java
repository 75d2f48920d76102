package dev.jurybox.app.ui.session;

import dev.jurybox.app.ui.kit.PerFrame;
import dev.jurybox.app.ui.kit.Query;
import dev.jurybox.contest.event.Event;
import dev.jurybox.contest.event.Subject;
import java.util.Collections;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns the contest's events, whichever process made them, into at most one request a frame. */
final class Changes {
  private final Set<Subject> changed = EnumSet.noneOf(Subject.class);
  private final Map<Query, Set<Subject>> followers = new LinkedHashMap<>();
  private final PerFrame delivery = new PerFrame(this::deliver);

  /** Called on any thread. */
  void hear(List<Event> events) {
    synchronized (changed) {
      events.forEach(event -> changed.add(event.subject()));
    }
    delivery.request();
  }

  void add(Query query, Set<Subject> subjects) {
    followers.put(query, subjects);
    query.request();
  }

  void remove(Query query) {
    followers.remove(query);
  }

  private void deliver() {
    Set<Subject> batch;
    synchronized (changed) {
      batch = Set.copyOf(changed);
      changed.clear();
    }
    followers.forEach((query, subjects) -> {
      if (!Collections.disjoint(subjects, batch)) {
        query.request();
      }
    });
  }
}

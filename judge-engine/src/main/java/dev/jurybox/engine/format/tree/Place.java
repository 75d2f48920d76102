package dev.jurybox.engine.format.tree;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where a node really lies, which is what a link is relative to. */
record Place(Node node, @Nullable Place parent) {
  static final Place LOOP = refused("is a link that leads back to itself; remove it");

  private static final Place OUTSIDE =
      refused("is a link that leaves the package; put a copy of its target in its place");
  private static final int MOST_LINKS = 40;

  static Place refused(String reason) {
    return new Place(new Node.Refused(reason), null);
  }

  /** Where a name in this folder leads, once every link is followed. */
  Place follow(String name) {
    Deque<String> ahead = new ArrayDeque<>(List.of(name));
    Place here = this;
    int links = 0;
    while (!ahead.isEmpty() && !(here.node instanceof Node.Refused)) {
      Place next = here.step(ahead.pop());
      if (next.node instanceof Node.Link(String target)) {
        if (Entry.isAbsolute(target)) {
          return OUTSIDE;
        } else if (++links > MOST_LINKS) {
          return LOOP;
        }
        List.of(target.split("/")).reversed().forEach(ahead::push);
      } else {
        here = next;
      }
    }
    return here;
  }

  private Place step(String part) {
    if (part.isEmpty() || part.equals(".")) {
      return this;
    } else if (part.equals("..")) {
      return requireNonNullElse(parent, OUTSIDE);
    }
    Node child = node instanceof Node.Folder folder ? folder.children().get(part) : null;
    return child == null
        ? refused(
            "is a link to \"%s\", which is missing; restore that or remove the link"
                .formatted(part))
        : new Place(child, this);
  }
}

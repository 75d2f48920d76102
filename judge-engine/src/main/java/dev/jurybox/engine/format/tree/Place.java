package dev.jurybox.engine.format.tree;

import dev.jurybox.engine.BadInputException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where a node really lies, which is what a link is relative to. */
record Place(Node node, @Nullable Place parent) {
  private static final int MOST_LINKS = 40;

  /** Where a name in this folder leads, once every link is followed. */
  Place follow(String name, String shown) {
    Deque<String> ahead = new ArrayDeque<>(List.of(name));
    Place here = this;
    int links = 0;
    while (!ahead.isEmpty()) {
      Place next = here.step(ahead.pop(), shown);
      if (next.node instanceof Node.Link(String target)) {
        if (Entry.isAbsolute(target)) {
          throw escape(shown);
        } else if (++links > MOST_LINKS) {
          throw loop(shown);
        }
        List.of(target.split("/")).reversed().forEach(ahead::push);
      } else {
        here = next;
      }
    }
    return here;
  }

  private Place step(String part, String shown) {
    if (part.isEmpty() || part.equals(".")) {
      return this;
    } else if (part.equals("..")) {
      return Optional.ofNullable(parent).orElseThrow(() -> escape(shown));
    }
    Node child = node instanceof Node.Folder folder ? folder.children().get(part) : null;
    if (child == null) {
      throw new BadInputException(
          "%s is a link to \"%s\", which is missing; restore that or remove the link"
              .formatted(shown, part));
    }
    return new Place(child, this);
  }

  static BadInputException loop(String shown) {
    return new BadInputException(shown + " is a link that leads back to itself; remove it");
  }

  private static BadInputException escape(String shown) {
    return new BadInputException(
        shown + " is a link that leaves the package; put a copy of its target in its place");
  }
}

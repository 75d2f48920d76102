package dev.jurybox.plagiarism.review;

import java.util.Map;

/** What authors and problems are called, by id, where that is not the id itself. */
public record Names(Map<String, String> authors, Map<String, String> problems) {
  public static final Names IDS = new Names(Map.of(), Map.of());

  public Names {
    authors = Map.copyOf(authors);
    problems = Map.copyOf(problems);
  }

  public String author(String id) {
    return authors.getOrDefault(id, id);
  }

  public String problem(String id) {
    return problems.getOrDefault(id, id);
  }

  /** A text with every author's name and id blotted out. It keeps its length. */
  public String hide(String text, Aliases aliases) {
    return aliases.hide(Aliases.hide(text, authors.values()));
  }
}

package dev.jurybox.plagiarism.review;

/** What a reviewer made of a pair. Jurybox itself never decides. */
public record Decision(Verdict verdict, String note) {
  /** The reviewer's answer. */
  public enum Verdict {
    COPIED,
    CLEARED,
    UNSURE
  }
}

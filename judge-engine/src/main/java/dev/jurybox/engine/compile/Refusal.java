package dev.jurybox.engine.compile;

/** Sources cannot become a program, for a reason that no compiler gave. Their author reads it. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  Refusal(String reason) {
    super(reason);
  }
}

package dev.jurybox.contest.slip;

/** A new password. It is known only now, as the contest keeps nothing but its hash. */
public record Slip(Holder holder, String password) {
  public String login() {
    return holder.account().username();
  }
}

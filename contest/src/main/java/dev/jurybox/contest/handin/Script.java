package dev.jurybox.contest.handin;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * All that one pupil handed in.
 *
 * @param pupil the name of the pupil's folder, after the room where two pupils share it
 * @param room the folders above the pupil's own; often empty
 * @param answers by problem, one for each
 */
public record Script(String pupil, String room, Map<String, Answer> answers) {
  public Answer answer(String problem) {
    return answers.getOrDefault(problem, Answer.NOTHING);
  }

  public Script named(String other) {
    return new Script(other, room, answers);
  }

  public Script with(String problem, Answer answer) {
    Map<String, Answer> changed = new LinkedHashMap<>(answers);
    changed.put(problem, answer);
    return new Script(pupil, room, changed);
  }
}

package dev.jurybox.contest.tournament;

/**
 * A team's bot in a tournament.
 *
 * @param struckOut the team has since been disqualified or hidden, or the submission ignored
 */
public record Entrant(String teamId, String teamName, String submissionId, boolean struckOut) {}

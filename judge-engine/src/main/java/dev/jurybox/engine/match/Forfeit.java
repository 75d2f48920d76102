package dev.jurybox.engine.match;

import dev.jurybox.engine.Verdict;

/** Why a bot lost without the judger's word. The reason follows the bot's name. */
public record Forfeit(Verdict verdict, String reason) {}

package dev.jurybox.contest.judgement;

import dev.jurybox.engine.language.Language;

/**
 * Where, and with what, a judgement was made. The toolchain is in its result.
 *
 * @param language the language's settings at the time
 */
public record Origin(String host, int slot, int problemVersion, Language language) {}

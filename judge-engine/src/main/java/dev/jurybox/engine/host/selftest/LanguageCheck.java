package dev.jurybox.engine.host.selftest;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.jurybox.engine.Size;
import dev.jurybox.engine.compile.Compilation;
import dev.jurybox.engine.compile.Compiler;
import dev.jurybox.engine.compile.Executable;
import dev.jurybox.engine.compile.MissingLanguageException;
import dev.jurybox.engine.compile.Workplace;
import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.language.Language;
import dev.jurybox.engine.language.Submission;
import dev.jurybox.engine.problem.IncludedCode;
import dev.jurybox.engine.sandbox.Content;
import dev.jurybox.engine.sandbox.Outcome;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Compiles and runs a language's sample, which adds two numbers. */
record LanguageCheck(Workplace place, FileStore store, Compiler compiler) {
  private static final String FIX =
      "; check the language's commands, or give the host its image again";

  /** {@code scratch} must be new, so that nothing that another host compiled is used. */
  static LanguageCheck in(Path scratch, Workplace place) {
    FileStore store = FileStore.scratch(scratch.resolve("sources"));
    return new LanguageCheck(place, store, new Compiler(store, scratch.resolve("compiled")));
  }

  static Check result(Language language, boolean passed, String detail) {
    return new Check(language.name(), Optional.of(language.id()), passed, detail);
  }

  Check run(Language language) {
    Submission sample =
        Submission.of(language, "sample", store.put(language.sample().getBytes(UTF_8)));
    Compilation compiled;
    try {
      compiled =
          compiler.compile(
              place, sample, IncludedCode.of(Map.of()), Duration.ofMinutes(2), Size.ofMib(2048));
    } catch (MissingLanguageException e) {
      return result(language, false, String.valueOf(e.getMessage()));
    }
    Executable program = compiled.executable();
    if (program == null) {
      return result(
          language, false, "its sample does not compile" + FIX + "\n" + compiled.output());
    }
    Outcome outcome =
        place
            .sandbox()
            .run(program.command(List.of(), Probe.ROOMY).withStdin(Content.of("20 22\n")));
    return outcome.succeeded() && outcome.stdout().text().strip().equals("42")
        ? result(language, true, compiled.toolchain())
        : result(
            language,
            false,
            ("its sample does not add 20 and 22" + FIX + "\n" + outcome.stderr()).strip());
  }
}

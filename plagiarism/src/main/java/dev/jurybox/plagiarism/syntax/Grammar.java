package dev.jurybox.plagiarism.syntax;

import dev.jurybox.plagiarism.source.Language;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.treesitter.TSLanguage;
import org.treesitter.TSSymbolType;
import org.treesitter.TreeSitterCpp;
import org.treesitter.TreeSitterGo;
import org.treesitter.TreeSitterJava;
import org.treesitter.TreeSitterKotlin;
import org.treesitter.TreeSitterPython;
import org.treesitter.TreeSitterRust;

/** A tree-sitter grammar, loaded on first use, with its names read once. */
final class Grammar {
  // C is read with the C++ grammar, so that the same code gives the same tree under either name.
  private static final Map<Language, Supplier<TSLanguage>> LOADERS =
      Map.of(
          Language.CPP,
          TreeSitterCpp::new,
          Language.JAVA,
          TreeSitterJava::new,
          Language.PYTHON,
          TreeSitterPython::new,
          Language.KOTLIN,
          TreeSitterKotlin::new,
          Language.GO,
          TreeSitterGo::new,
          Language.RUST,
          TreeSitterRust::new);
  private static final Map<Language, Grammar> LOADED = new ConcurrentHashMap<>();

  private final TSLanguage language;
  private final String[] types;
  private final boolean[] named;
  private final String[] fields;

  private Grammar(TSLanguage language) {
    this.language = language;
    types = new String[language.symbolCount()];
    named = new boolean[types.length];
    for (int symbol = 0; symbol < types.length; symbol++) {
      types[symbol] = language.symbolName(symbol);
      named[symbol] = language.symbolType(symbol) == TSSymbolType.TSSymbolTypeRegular;
    }
    fields = new String[language.fieldCount() + 1];
    Arrays.setAll(fields, id -> id == 0 ? "" : language.fieldNameForId(id));
  }

  static Optional<Grammar> of(Language language) {
    return Optional.ofNullable(LOADERS.get(language.family()))
        .map(loader -> LOADED.computeIfAbsent(language.family(), _ -> new Grammar(loader.get())));
  }

  TSLanguage language() {
    return language;
  }

  Parsed node(int symbol, int field) {
    return symbol >= 0 && symbol < types.length
        ? new Parsed(types[symbol], fields[field], named[symbol])
        : new Parsed("ERROR", fields[field], true);
  }
}

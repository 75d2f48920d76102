package dev.jurybox.engine.format.reading;

import java.util.Locale;

/** The names that other judges give to languages: cpp.g++17, cc.cc14o2, py.py3, C++. */
public final class LanguageNames {
  private LanguageNames() {}

  /** The CLICS id, or the name's first word for a language that is not known here. */
  public static String idOf(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    String family = lower.replaceFirst("[.(].*", "").replaceFirst("\\d+$", "");
    return switch (family) {
      case "cc", "c++", "g++", "clang++" -> "cpp";
      case "gcc", "clang" -> "c";
      case "py", "python", "pypy" -> lower.matches(".*[a-z.]2(\\D.*)?") ? "python2" : "python3";
      case "pas" -> "pascal";
      case "cs", "c#" -> "csharp";
      case "kt" -> "kotlin";
      case "js" -> "javascript";
      case "ts" -> "typescript";
      case "rs" -> "rust";
      case "golang" -> "go";
      default -> family;
    };
  }
}

package dev.jurybox.contest.export;

/** What can be exported. */
public enum ExportKind {
  CSV("results.csv"),
  HTML("results.html"),
  TSV("results.tsv"),
  SOURCES("sources.zip"),
  PACKAGE("contest.zip");

  private final String usualName;

  ExportKind(String usualName) {
    this.usualName = usualName;
  }

  public String usualName() {
    return usualName;
  }
}

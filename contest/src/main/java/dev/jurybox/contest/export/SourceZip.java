package dev.jurybox.contest.export;

import dev.jurybox.contest.Contest;

/** A submission's files in the form that CLICS gives them. */
public final class SourceZip {
  private SourceZip() {}

  public static byte[] of(Contest contest, String submissionId) {
    return Archive.zipped(
        zip -> zip.putSources("", contest.submissions().files(submissionId), contest.files()));
  }
}

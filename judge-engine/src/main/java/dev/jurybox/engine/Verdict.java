package dev.jurybox.engine;

/** The CLICS verdict ids. */
public enum Verdict {
  AC,
  WA,
  TLE,
  MLE,
  RTE,
  OLE,
  CE,
  /** The fault is ours or the jury's, so it never costs a team anything. */
  JE
}

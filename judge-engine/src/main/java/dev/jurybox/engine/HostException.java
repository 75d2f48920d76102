package dev.jurybox.engine;

/**
 * A host or its sandbox failed, or there is none. This says nothing about the program that was
 * running, so it never becomes a team's verdict. The message names the cause and, if known, the
 * fix.
 */
public class HostException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public HostException(String message) {
    super(message);
  }

  public HostException(String message, Throwable cause) {
    super(message, cause);
  }
}

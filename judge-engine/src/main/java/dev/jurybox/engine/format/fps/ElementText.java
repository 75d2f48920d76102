package dev.jurybox.engine.format.fps;

import java.io.IOException;
import java.io.Reader;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The text from a start tag to its end tag, a piece at a time, without a byte order mark. */
final class ElementText extends Reader {
  private final XMLStreamReader xml;
  private int depth = 1;
  private int offset;
  private int length;
  private boolean started;

  ElementText(XMLStreamReader xml) {
    this.xml = xml;
  }

  @Override
  public int read(char[] into, int start, int most) throws IOException {
    try {
      while (offset == length && depth > 0) {
        nextPiece();
      }
      if (depth == 0) {
        return -1;
      }
      int copied = xml.getTextCharacters(offset, into, start, most);
      offset += copied;
      return copied;
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  /** The document goes on after this element. */
  @Override
  public void close() {}

  private void nextPiece() throws XMLStreamException {
    int event = xml.next();
    depth += xml.isStartElement() ? 1 : xml.isEndElement() ? -1 : 0;
    length = xml.isCharacters() || event == XMLStreamReader.CDATA ? xml.getTextLength() : 0;
    offset = !started && length > 0 && xml.getText().startsWith("\uFEFF") ? 1 : 0;
    started |= length > 0;
  }
}

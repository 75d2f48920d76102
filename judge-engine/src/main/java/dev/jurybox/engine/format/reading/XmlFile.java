package dev.jurybox.engine.format.reading;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.format.tree.Entry;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Streams XML from a package. No DTD or entity is ever fetched or expanded. */
public final class XmlFile {
  private XmlFile() {}

  /** Something to do with a document, which stands at its root element. */
  @FunctionalInterface
  public interface Use<T> {
    T apply(XMLStreamReader xml) throws XMLStreamException;
  }

  /** Whether this is an XML file whose start shows that root element, even if it breaks later. */
  public static boolean hasRoot(Entry file, String root) {
    return !file.isFolder()
        && file.extension().equals("xml")
        && Pattern.compile("(?s)[^<]*+(<[?!][^>]*+>[^<]*+){0,20}<" + root + "[\\s>]")
            .matcher(file.start(4096).replace("\0", ""))
            .lookingAt();
  }

  @CanIgnoreReturnValue
  public static <T> T read(Entry file, Use<T> use) {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    // Unless told so, the parser holds a whole test in memory.
    factory.setProperty("jdk.xml.cdataChunkSize", 16 * 1024);
    // These would count every &lt; in a test, and with no DTD there is nothing else to expand.
    factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
    factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
    return file.read(content -> {
      try {
        XMLStreamReader xml = factory.createXMLStreamReader(content);
        while (!xml.isStartElement()) {
          xml.next();
        }
        return use.apply(xml);
      } catch (XMLStreamException e) {
        throw broken(file, e);
      }
    });
  }

  public static BadInputException broken(Entry file, XMLStreamException cause) {
    String problem =
        "this is not sound XML (%s); export it again"
            .formatted(String.valueOf(cause.getMessage()).replaceFirst("(?s).*Message: ", ""));
    return cause.getLocation() == null
        ? file.error(problem)
        : Setting.of(file, cause.getLocation().getLineNumber(), "", null).error(problem);
  }
}

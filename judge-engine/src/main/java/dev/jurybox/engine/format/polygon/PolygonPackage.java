package dev.jurybox.engine.format.polygon;

import dev.jurybox.engine.format.reading.Reading;
import dev.jurybox.engine.format.reading.Setting;
import dev.jurybox.engine.format.reading.XmlElement;
import dev.jurybox.engine.format.reading.XmlFile;
import dev.jurybox.engine.format.tree.Entry;
import java.util.List;
import java.util.Optional;

/** A package being read, and its problem.xml. */
final class PolygonPackage {
  final Entry root;
  final Entry file;
  final Reading reading;
  final XmlElement xml;
  final XmlElement judging;
  final XmlElement testset;

  PolygonPackage(Entry root, Reading reading) {
    this.root = root;
    this.reading = reading;
    Entry found = root.find("problem.xml").orElseThrow();
    file = found;
    xml = XmlFile.read(found, stream -> XmlElement.read(found, stream));
    judging = xml.required("judging");
    List<XmlElement> testsets = judging.all("testset");
    testset =
        testsets.stream()
            .filter(set -> set.attribute("name").text("").equals("tests"))
            .findFirst()
            .orElse(judging.required("testset"));
    for (XmlElement other : testsets) {
      if (!other.equals(testset)) {
        Setting name = other.attribute("name");
        reading.warn(
            name, "the test set \"%s\" is not judged, only the main one".formatted(name.text("")));
      }
    }
  }

  /** The file that an element's {@code path} names, if the package has it. */
  Optional<Entry> find(XmlElement element) {
    return root.find(element.attribute("path").text());
  }

  Entry require(XmlElement element) {
    Setting path = element.attribute("path");
    return find(element)
        .orElseThrow(
            () -> path.error(path.text() + " is missing; download the full package again"));
  }
}

package dev.jurybox.engine.language;

import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.stream.Stream;

/** Each is a YAML file beside this class. */
final class BuiltInLanguages {
  private static final ObjectReader YAML = new YAMLMapper().readerFor(Language.class);

  static final Languages ALL =
      new Languages(Stream.of("c", "cpp", "java", "python3").map(BuiltInLanguages::read).toList());

  private BuiltInLanguages() {}

  private static Language read(String id) {
    try (InputStream file = BuiltInLanguages.class.getResourceAsStream(id + ".yaml")) {
      return YAML.readValue(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.jurybox.engine.problem;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** A test or a group of them. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
  @JsonSubTypes.Type(value = TestCase.class, name = "test"),
  @JsonSubTypes.Type(value = TestGroup.class, name = "group")
})
public sealed interface TestNode permits TestCase, TestGroup {
  /** The full name, such as {@code secret/small/03}. No two tests share one, nor two groups. */
  String name();
}

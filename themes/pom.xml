<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.jurybox</groupId>
    <artifactId>jurybox</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>themes</artifactId>
  <description>JavaFX style sheets.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.mkpaz</groupId>
      <artifactId>atlantafx-base</artifactId>
      <version>3.0.0</version>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kumite</groupId>
    <artifactId>kumite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kumite-example-own-physics</artifactId>
  <description>A game with its own physics that uses the engine's parts and no match.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-fight</artifactId>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kumite</groupId>
    <artifactId>kumite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kumite-fight</artifactId>
  <description>Fighters, movement, contact, combos, meters, rounds and arenas.</description>

  <properties>
    <!-- No encoded match, however it was made, may need more. -->
    <kumite.testHeap>-Xmx256m</kumite.testHeap>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-input</artifactId>
    </dependency>
  </dependencies>
</project>

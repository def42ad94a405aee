<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kumite</groupId>
    <artifactId>kumite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kumite-replay</artifactId>
  <description>Recording, file formats, seeking and verification, for any simulation.</description>

  <properties>
    <!-- No file, however damaged, may need more. -->
    <kumite.testHeap>-Xmx256m</kumite.testHeap>
    <kumite.fuzzed>dev.kumite.replay.**</kumite.fuzzed>
    <kumite.fuzzRuns>20000</kumite.fuzzRuns>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-input</artifactId>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>fuzz</id>
            <phase>${kumite.fuzzPhase}</phase>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

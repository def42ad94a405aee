<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kumite</groupId>
    <artifactId>kumite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kumite-assets</artifactId>
  <description>Reads models, motion capture, poses, costumes, sprites, faces, move sets and motion databases.</description>

  <properties>
    <kumite.fuzzed>dev.kumite.assets.internal.mugen.file.**,dev.kumite.assets.internal.aseprite.**,dev.kumite.assets.internal.sprite.**,dev.kumite.assets.face.**</kumite.fuzzed>
    <kumite.fuzzRuns>5000</kumite.fuzzRuns>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-content</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-view</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-roster</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-lab</artifactId>
      <scope>test</scope>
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
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- As in anim, this keeps JOML's incubator module out of javac's sight. -->
                <arg>--limit-modules=java.desktop,java.sql</arg>
                <arg>--add-modules=dev.kumite.content,dev.kumite.view,dev.kumite.anim,dev.kumite.core,dev.kumite.fight,dev.kumite.input,org.joml,org.jspecify,com.fasterxml.jackson.databind,com.fasterxml.jackson.core,com.fasterxml.jackson.annotation,org.apache.commons.csv,org.apache.commons.io,org.apache.commons.codec,org.snakeyaml.engine</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Nearly every other module is built by now, or waits for this one. -->
          <forkCount>2</forkCount>
        </configuration>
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

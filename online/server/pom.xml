<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kumite</groupId>
    <artifactId>kumite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kumite-server</artifactId>
  <description>The relay for players behind NAT and the lobby, with health and metrics.</description>

  <properties>
    <!-- No traffic, however hostile, may need more. -->
    <kumite.testHeap>-Xmx256m</kumite.testHeap>
    <kumite.fuzzed>dev.kumite.server.**,dev.kumite.lobby.**</kumite.fuzzed>
    <kumite.fuzzRuns>2000</kumite.fuzzRuns>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-lobby</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-net</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-transport</artifactId>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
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
                <!-- Keeps JOML's incubator module out of sight, as in anim. -->
                <arg>--limit-modules=java.desktop,jdk.net,dev.kumite.net,com.fasterxml.jackson.databind,io.netty.codec.http</arg>
                <arg>--add-modules=dev.kumite.anim,dev.kumite.lobby,org.joml</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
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

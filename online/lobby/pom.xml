<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kumite</groupId>
    <artifactId>kumite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kumite-lobby</artifactId>
  <description>Replication of actors that are not simulated in lockstep, for any game.</description>

  <properties>
    <kumite.fuzzSeed>1</kumite.fuzzSeed>
    <kumite.fuzzRuns>1000</kumite.fuzzRuns>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-net</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-anim</artifactId>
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
        <configuration>
          <compilerArgs combine.children="append">
            <!-- For JOML's class files, as in anim. -->
            <arg>-Xlint:-classfile</arg>
          </compilerArgs>
        </configuration>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compilerArgs combine.children="append">
                <!-- Keeps JOML's incubator module out of sight, as in anim. -->
                <arg>--limit-modules=java.desktop,dev.kumite.net</arg>
                <arg>--add-modules=dev.kumite.anim,org.joml</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <!-- Jazzer instruments its whole JVM and fuzzes one target in each, so these run apart. -->
          <execution>
            <id>fuzz</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*Fuzz.java</include>
              </includes>
              <reuseForks>false</reuseForks>
              <workingDirectory>${project.build.directory}/fuzz</workingDirectory>
              <environmentVariables>
                <JAZZER_FUZZ>1</JAZZER_FUZZ>
              </environmentVariables>
              <systemPropertyVariables>
                <jazzer.instrument>dev.kumite.lobby.**</jazzer.instrument>
                <jazzer.internal.arg.0>jazzer</jazzer.internal.arg.0>
                <jazzer.internal.arg.1>-seed=${kumite.fuzzSeed}</jazzer.internal.arg.1>
                <jazzer.max_executions>${kumite.fuzzRuns}</jazzer.max_executions>
              </systemPropertyVariables>
              <redirectTestOutputToFile>true</redirectTestOutputToFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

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
    <kumite.fuzzSeed>1</kumite.fuzzSeed>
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
        <configuration>
          <!-- No traffic, however hostile, may need more. -->
          <argLine>-Xmx256m</argLine>
        </configuration>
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
                <jazzer.instrument>dev.kumite.server.**,dev.kumite.lobby.**</jazzer.instrument>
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

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kumite</groupId>
    <artifactId>kumite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kumite-anim</artifactId>
  <description>Skeletons, clips, graphs, move sets and IK, for any game.</description>

  <dependencies>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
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
                <!-- JOML can use an incubator module, and javac warns of that unless the module is out of sight. -->
                <arg>--limit-modules=java.desktop</arg>
                <arg>--add-modules=dev.kumite.core,org.joml,org.jspecify</arg>
              </compilerArgs>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

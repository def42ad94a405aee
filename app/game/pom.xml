<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.kumite</groupId>
    <artifactId>kumite-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>kumite-game</artifactId>
  <description>The playable game: screens, settings and the loop.</description>

  <properties>
    <!-- The quick tests end before the optimising compiler could repay its cost. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-assets</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-net</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-lobby</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-server</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-gdx</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-content</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-replay</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-lab</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.kumite</groupId>
      <artifactId>kumite-roster</artifactId>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-freetype-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx-controllers</groupId>
      <artifactId>gdx-controllers-desktop</artifactId>
      <version>${gdx-controllers.version}</version>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>soak</id>
      <properties>
        <argLine />
      </properties>
    </profile>
  </profiles>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.turnwheel</groupId>
    <artifactId>turnwheel-parent</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>turnwheel-core</artifactId>
  <name>Turnwheel core</name>
  <description>Entities, clocks, timers, the event bus and the ruleset SPI.</description>

  <properties>
    <module.name>dev.turnwheel</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.google.inject</groupId>
      <artifactId>guice</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-core</artifactId>
      <version>1.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The test kit, which each ruleset's tests build on. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <!-- Under -Dmaven.test.skip the rulesets still look for this jar, and an empty one will do. -->
              <skip>false</skip>
              <includes>
                <include>dev/turnwheel/testkit/**</include>
                <include>dev/turnwheel/simulation/**</include>
              </includes>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.mandat</groupId>
    <artifactId>kata-parent</artifactId>
    <version>1</version>
    <relativePath>../../kata-parent/pom.xml</relativePath>
  </parent>

  <artifactId>mutation</artifactId>
  <description>Mutates a level's solution. .ci/levels puts the solved level, with its extra checks, beside this file.</description>

  <dependencies>
    <dependency>
      <groupId>io.cucumber</groupId>
      <artifactId>cucumber-java</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-suite</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.pitest</groupId>
        <artifactId>pitest-maven</artifactId>
        <version>1.30.2</version>
        <dependencies>
          <dependency>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-junit5-plugin</artifactId>
            <version>1.2.3</version>
          </dependency>
        </dependencies>
        <configuration>
          <targetClasses>kata.*</targetClasses>
          <targetTests>steps.Step*,extra.*Test</targetTests>
          <mutators>ALL</mutators>
          <outputFormats>CSV</outputFormats>
          <threads>2</threads>
          <jvmArgs>-XX:TieredStopAtLevel=1</jvmArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.assay</groupId>
    <artifactId>assay</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>assay-platform-suites</artifactId>
  <description>Gives a service its suites: those that are built in, and those in the operator's jars</description>

  <dependencies>
    <dependency>
      <groupId>dev.assay</groupId>
      <artifactId>assay-suites-api</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Only at run time, so that a service that names a suite does not compile. -->
    <dependency>
      <groupId>dev.assay</groupId>
      <artifactId>assay-suites-builtin</artifactId>
      <version>${project.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>io.quarkus</groupId>
      <artifactId>quarkus-arc</artifactId>
    </dependency>
  </dependencies>
</project>

<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.assay</groupId>
    <artifactId>assay</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>assay-reports</artifactId>
  <description>Turns the API's results into documents, and renders those as text, Markdown or JUnit XML</description>

  <dependencies>
    <dependency>
      <groupId>dev.assay</groupId>
      <artifactId>assay-contracts</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>

<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
  </formats>
  <fileSets>
    <fileSet>
      <directory>${distribution}</directory>
      <outputDirectory>.</outputDirectory>
      <excludes>
        <!-- It fits only the Java and the path that it was made for. -->
        <exclude>lib/archive/**</exclude>
        <exclude>bin/gridcade</exclude>
        <exclude>src/examples/**</exclude>
      </excludes>
    </fileSet>
    <fileSet>
      <directory>${distribution}</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>0755</fileMode>
      <includes>
        <include>bin/gridcade</include>
        <include>src/examples/**</include>
      </includes>
    </fileSet>
  </fileSets>
</assembly>

<configuration>
  <!-- Standard output is for results alone. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%d{HH:mm:ss.SSS} %-5level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>
  <logger name="dev.jurybox" level="${JURYBOX_LOG:-WARN}"/>
  <!-- They log every broken stream, which Jurybox reports in its own words. -->
  <logger name="com.github.dockerjava" level="OFF"/>
  <logger name="org.apache.sshd" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>

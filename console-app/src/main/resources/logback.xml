<configuration>
  <!-- Or Logback would report the unused appender on standard output. -->
  <statusListener class="ch.qos.logback.core.status.NopStatusListener"/>
  <!-- Standard output is for results alone. -->
  <appender name="text" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <charset>UTF-8</charset>
      <pattern>%d{HH:mm:ss.SSS} %-5level %logger{0}: %msg%replace( %kvp %X){' +$', ''}%n</pattern>
    </encoder>
  </appender>
  <appender name="json" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder class="ch.qos.logback.classic.encoder.JsonEncoder">
      <withSequenceNumber>false</withSequenceNumber>
      <withNanoseconds>false</withNanoseconds>
      <withContext>false</withContext>
      <withMessage>false</withMessage>
      <withArguments>false</withArguments>
      <withFormattedMessage>true</withFormattedMessage>
    </encoder>
  </appender>
  <logger name="dev.jurybox" level="${JURYBOX_LOG:-WARN}"/>
  <!-- They log every broken stream, which Jurybox reports in its own words. -->
  <logger name="com.github.dockerjava" level="OFF"/>
  <logger name="org.apache.sshd" level="OFF"/>
  <root level="WARN">
    <appender-ref ref="${JURYBOX_LOG_FORMAT:-text}"/>
  </root>
</configuration>

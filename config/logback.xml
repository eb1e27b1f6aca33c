<!-- Logs go to a file only: the terminal belongs to the game. -->
<configuration>
  <statusListener class="ch.qos.logback.core.status.NopStatusListener"/>
  <define name="folder" class="io.gridcade.cli.wiring.LogFolder"/>

  <appender name="file" class="ch.qos.logback.core.rolling.RollingFileAppender">
    <file>${folder}/gridcade.log</file>
    <rollingPolicy class="ch.qos.logback.core.rolling.FixedWindowRollingPolicy">
      <fileNamePattern>${folder}/gridcade.%i.log</fileNamePattern>
      <maxIndex>3</maxIndex>
    </rollingPolicy>
    <triggeringPolicy class="ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy">
      <maxFileSize>2MB</maxFileSize>
    </triggeringPolicy>
    <encoder>
      <charset>UTF-8</charset>
      <!-- A player's text can neither forge an entry nor carry an escape sequence: messages lose
           their control characters, and every line of a stack trace is indented. -->
      <pattern>%d{ISO8601} %-5level %logger{0}: %replace(%msg){'\p{Cc}', '?'}%n%replace(%replace(%ex){'[\p{Cc}&amp;&amp;[^\n\t]]', '?'}){'(?m)^(?=.)', '    '}%nopex</pattern>
    </encoder>
  </appender>

  <logger name="org.apache.sshd" level="ERROR"/>

  <logger name="org.eclipse.jetty" level="WARN"/>

  <root level="INFO">
    <appender-ref ref="file"/>
  </root>
</configuration>

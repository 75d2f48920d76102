package dev.jurybox.engine.sandbox;

import static dev.jurybox.engine.sandbox.Programs.ROOMY;
import static dev.jurybox.engine.sandbox.Programs.runTogether;
import static dev.jurybox.engine.sandbox.Programs.shell;
import static dev.jurybox.engine.sandbox.Programs.subject;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.jurybox.engine.host.BothSandboxes;
import dev.jurybox.engine.host.Host;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

class TalkingTest {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  /** From a program, the first command, to an interactor, and back. */
  private static final List<Pipe> INTERACTION =
      List.of(Pipe.between(0, 1).toJudgeThatAcceptsWith(42), Pipe.between(1, 0));

  @BothSandboxes
  void theSideThatEndsFirstIsAlwaysReportedFirst(Host host) {
    Command crashesAtEndOfInput = shell("echo 99; read reply || kill -SEGV $$");
    // Closing its output well before it exits must not let the other side end first.
    Command rejects =
        shell("read guess; exec >&-; i=0; while [ $i -lt 500 ]; do i=$((i+1)); done; exit 43");
    for (int i = 0; i < 50; i++) {
      List<Outcome> rejected =
          runTogether(host, List.of(crashesAtEndOfInput, rejects), INTERACTION);
      assertThat(rejected).extracting(Outcome::endOrder).containsExactly(1, 0);

      List<Outcome> crashed =
          runTogether(host, List.of(subject(host, ROOMY, "abort"), rejects), INTERACTION);
      assertThat(crashed).extracting(Outcome::endOrder).containsExactly(0, 1);
    }
  }

  @BothSandboxes
  void aWriterIsKilledOnlyWhenItsJudgeRejects(Host host) {
    Command talksOn = shell("read end; exec head -c 5000000 /dev/zero");

    assertThat(
            runTogether(host, List.of(talksOn, shell("exit 42")), INTERACTION).get(0).succeeded())
        .isTrue();
    assertThat(
            runTogether(host, List.of(shell("exec sleep 100"), shell("exit 43")), INTERACTION)
                .get(0)
                .signal())
        .isEqualTo(9);
    assertThat(runTogether(host, List.of(shell("exit 1"), talksOn), INTERACTION).get(1).succeeded())
        .isTrue();
  }

  @BothSandboxes
  void aDeadlockEndsAtTheWallLimitOfTheOneThatHasLess(Host host) {
    Command waits = subject(host, ROOMY.withWall(Duration.ofMillis(100)), "copy");

    List<Outcome> outcomes =
        runTogether(host, List.of(waits, subject(host, ROOMY, "copy")), INTERACTION);

    assertThat(outcomes)
        .extracting(Outcome::ending)
        .containsExactly(Ending.WALL_LIMIT, Ending.EXITED);
  }

  @BothSandboxes
  void pipesOpenByName(Host host) {
    List<Command> chain =
        List.of(
            shell("echo hello"),
            subject(host, ROOMY, "copy-by-name"),
            subject(host, ROOMY, "copy"));

    assertThat(
            runTogether(host, chain, List.of(Pipe.between(0, 1), Pipe.between(1, 2)))
                .getLast()
                .stdout()
                .text())
        .isEqualTo("hello\n");
  }

  @BothSandboxes
  void aResidentAnswersTurnByTurnAndNotWhilePaused(Host host) {
    Command echo = subject(host, ROOMY, "copy");
    try (Sandbox sandbox = host.slots().getFirst().borrow()) {
      Residents bots = sandbox.start(List.of(echo, echo));
      bots.send(0, new byte[] {1});
      assertThat(bots.receive(0, PATIENCE)).containsExactly(1);

      bots.pause(0);
      bots.send(0, new byte[] {2});
      bots.send(1, new byte[] {3});
      assertThat(bots.receive(1, PATIENCE)).containsExactly(3);
      assertThat(bots.receive(0, Duration.ofMillis(200))).isEmpty();

      bots.resume(0);
      assertThat(bots.receive(0, PATIENCE)).containsExactly(2);
      assertThat(bots.finish()).extracting(Outcome::signal).containsExactly(9, 9);
    }
  }

  @BothSandboxes
  void aTurnIsOneLineAndVisitorsComeAndGoMeanwhile(Host host) {
    Command twice = shell("while read word; do echo $word; echo again $word; done");
    try (Sandbox sandbox = host.slots().getFirst().borrow()) {
      Residents bots =
          sandbox.start(List.of(twice), List.of(shell("ls; cat; touch x").inWritableFolder()));
      assertThat(bots.turn(0, "a\n".getBytes(UTF_8), true).line()).isEqualTo("a");
      assertThat(bots.visit(0, Content.of("first")).stdout().text()).isEqualTo("first");
      assertThat(bots.turn(0, "b\n".getBytes(UTF_8), false).line()).isEqualTo("again a");
      assertThat(bots.visit(0, Content.of("second")).stdout().text()).isEqualTo("second");
      assertThat(bots.turn(0, new byte[0], true).line()).isEqualTo("b");
      assertThat(bots.finish()).extracting(Outcome::signal).containsExactly(9);
    }
  }

  @BothSandboxes
  void aResidentThatFloodsMeetsItsOutputLimit(Host host) {
    Command flood = subject(host, ROOMY, "flood");
    try (Sandbox sandbox = host.slots().getFirst().borrow()) {
      Residents bots = sandbox.start(List.of(flood));
      long heard =
          Stream.generate(() -> bots.receive(0, PATIENCE))
              .mapToLong(part -> part.length)
              .takeWhile(length -> length > 0)
              .sum();

      assertThat(heard).isBetween(1L, ROOMY.output().bytes());
      assertThat(bots.finish().getFirst().ending()).isEqualTo(Ending.OUTPUT_LIMIT);
    }
  }
}

package dev.jurybox.contest;

import dev.jurybox.contest.account.Accounts;
import dev.jurybox.contest.account.Sessions;
import dev.jurybox.contest.alert.Alerts;
import dev.jurybox.contest.api.JudgeApi;
import dev.jurybox.contest.artifact.Artifacts;
import dev.jurybox.contest.audit.Audit;
import dev.jurybox.contest.backup.BackupFolder;
import dev.jurybox.contest.backup.Backups;
import dev.jurybox.contest.balloon.Balloons;
import dev.jurybox.contest.clarification.Announcements;
import dev.jurybox.contest.clarification.Clarifications;
import dev.jurybox.contest.editing.ProblemEditor;
import dev.jurybox.contest.host.ContestToolchain;
import dev.jurybox.contest.host.ErrandBoard;
import dev.jurybox.contest.host.HostList;
import dev.jurybox.contest.judgement.Judgements;
import dev.jurybox.contest.language.ContestLanguages;
import dev.jurybox.contest.portal.Booklet;
import dev.jurybox.contest.portal.PortalSettings;
import dev.jurybox.contest.portal.ReadingMarks;
import dev.jurybox.contest.portal.Receipts;
import dev.jurybox.contest.printing.PrintJobs;
import dev.jurybox.contest.problem.ProblemVersions;
import dev.jurybox.contest.problem.Problems;
import dev.jurybox.contest.queue.JobQueue;
import dev.jurybox.contest.rejudge.Rejudging;
import dev.jurybox.contest.scoreboard.Bookmark;
import dev.jurybox.contest.scoreboard.Ceremony;
import dev.jurybox.contest.scoreboard.Scoreboards;
import dev.jurybox.contest.scoreboard.Worths;
import dev.jurybox.contest.settings.ContestSettings;
import dev.jurybox.contest.settings.Settings;
import dev.jurybox.contest.settings.Timekeeper;
import dev.jurybox.contest.statistics.Statistics;
import dev.jurybox.contest.store.Disk;
import dev.jurybox.contest.store.EventLog;
import dev.jurybox.contest.store.Store;
import dev.jurybox.contest.submission.Admission;
import dev.jurybox.contest.submission.Intake;
import dev.jurybox.contest.submission.StatusLog;
import dev.jurybox.contest.submission.Submissions;
import dev.jurybox.contest.team.Registry;
import dev.jurybox.contest.team.Teams;
import dev.jurybox.contest.tournament.Organiser;
import dev.jurybox.contest.tournament.Tournaments;
import dev.jurybox.contest.verdict.Verdicts;
import dev.jurybox.contest.verification.Verifications;
import dev.jurybox.engine.BadInputException;
import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.language.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;

/**
 * An open contest folder, and the way to each of its subjects. Any thread may use it, and other
 * processes may have the same folder open.
 */
public final class Contest implements AutoCloseable {
  private static final String FILES = "files";

  private final Path folder;
  private final Clock clock;
  private final Store store;
  private final FileStore files;
  private final Alerts alerts;
  private final Audit audit;
  private final HostList hosts;
  private final ErrandBoard errands;
  private final ContestToolchain toolchain;
  private final Backups backups;
  private final Settings settings;
  private final ContestLanguages languages;
  private final Teams teams;
  private final Accounts accounts;
  private final Sessions sessions;
  private final PortalSettings portalSettings;
  private final Receipts receipts;
  private final ReadingMarks readingMarks;
  private final Registry registry;
  private final JobQueue queue;
  private final ProblemVersions problemVersions;
  private final Problems problems;
  private final ProblemEditor problemEditor;
  private final Verifications verifications;
  private final Clarifications clarifications;
  private final Announcements announcements;
  private final Balloons balloons;
  private final Judgements judgements;
  private final Submissions submissions;
  private final StatusLog statusLog;
  private final Artifacts artifacts;
  private final Intake intake;
  private final Scoreboards scoreboards;
  private final Timekeeper timekeeper;
  private final Verdicts verdicts;
  private final Rejudging rejudging;
  private final Tournaments tournaments;
  private final Organiser organiser;
  private final Ceremony ceremony;
  private final JudgeApi judgeApi;

  private Contest(Path folder, Clock clock, Store store) {
    this.folder = folder.toAbsolutePath().normalize();
    this.clock = clock;
    this.store = store;
    files = FileStore.durable(this.folder.resolve(FILES));
    alerts = new Alerts(store);
    audit = new Audit(store);
    hosts = new HostList(store, audit);
    errands = new ErrandBoard(store);
    toolchain = new ContestToolchain(store);
    backups = new Backups(this.folder, store, clock);
    settings = new Settings(store);
    languages = new ContestLanguages(store);
    teams = new Teams(store);
    accounts = new Accounts(store, audit);
    sessions = new Sessions(store, accounts, clock);
    portalSettings = new PortalSettings(store, audit);
    readingMarks = new ReadingMarks(store);
    registry = new Registry(store, teams, accounts, settings, audit);
    queue = new JobQueue(store);
    problemVersions = new ProblemVersions(store, queue);
    problems = new Problems(store, problemVersions);
    problemEditor = new ProblemEditor(store, files, problems, problemVersions, audit);
    verifications = new Verifications(store, queue, problemVersions);
    clarifications = new Clarifications(store, teams, problems, alerts, audit);
    announcements =
        new Announcements(
            store,
            teams,
            problems,
            audit,
            () ->
                portalSettings.get().withholdsResults(settings.get().schedule(), clock.instant()));
    judgements = new Judgements(store);
    submissions = new Submissions(store, judgements);
    statusLog = new StatusLog(store, queue);
    artifacts = new Artifacts(store, alerts, audit);
    var admission = new Admission(problems, problemVersions, languages);
    intake = new Intake(store, clock, files, teams, admission, artifacts, queue, audit);
    receipts = new Receipts(store, intake);
    judgeApi = JudgeApi.of(store, files, clock, queue, admission, audit);
    scoreboards =
        new Scoreboards(
            store, clock, settings, teams, problems, new Worths(store, problemVersions));
    balloons = new Balloons(store, scoreboards, teams, problems);
    verdicts =
        Verdicts.of(
            store,
            settings,
            problems,
            problemVersions,
            languages,
            submissions,
            judgements,
            statusLog,
            audit);
    rejudging =
        Rejudging.of(
            store,
            clock,
            settings,
            queue,
            problems,
            problemVersions,
            submissions,
            judgements,
            statusLog,
            verdicts.freshness(),
            announcements,
            audit);
    tournaments = new Tournaments(store);
    organiser = new Organiser(store, queue, settings, problems, problemVersions, tournaments);
    var bookmark = new Bookmark(store);
    timekeeper =
        new Timekeeper(
            store,
            settings,
            audit,
            bookmark::isSet,
            List.of(
                scoreboards::unjudged,
                rejudging.rejudges()::undecided,
                clarifications::unanswered));
    ceremony = new Ceremony(store, scoreboards, timekeeper, bookmark, audit);
  }

  /** Makes the folder if need be. Files that are in it already stay as they are. */
  public static Contest create(
      Path folder, ContestSettings settings, Languages languages, Clock clock) {
    refuseBackup(folder);
    new Disk(folder).requireLocal();
    try {
      Files.createDirectories(folder.resolve(FILES));
    } catch (IOException e) {
      throw new BadInputException(
          "cannot make a contest in " + folder + "; choose a folder that you may write to", e);
    }
    Store store =
        Store.create(
            folder,
            clock,
            blank -> {
              new Settings(blank).set(settings);
              new ContestLanguages(blank).set(languages);
            });
    return new Contest(folder, clock, store);
  }

  public static Contest open(Path folder, Clock clock) {
    refuseBackup(folder);
    if (!isContest(folder)) {
      throw new BadInputException(
          "%s is not a contest: %s; make one with \"jurybox init\""
              .formatted(
                  folder, Files.exists(folder) ? "it has no " + Store.FILE : "it does not exist"));
    }
    return new Contest(folder, clock, Store.open(folder, clock));
  }

  private static void refuseBackup(Path folder) {
    if (BackupFolder.isBackup(folder)) {
      throw new BadInputException(
          folder
              + " is a backup, and not a contest; if the contest's machine is lost, go on from it with \"jurybox takeover\"");
    }
  }

  /** At a glance; {@link #open} looks closer. */
  public static boolean isContest(Path folder) {
    return Files.isRegularFile(folder.resolve(Store.FILE));
  }

  public Path folder() {
    return folder;
  }

  public Clock clock() {
    return clock;
  }

  /** For joining several subjects' methods into one change, or one consistent read. */
  public Store store() {
    return store;
  }

  public EventLog events() {
    return store.events();
  }

  /** Sources and test data. */
  public FileStore files() {
    return files;
  }

  public Alerts alerts() {
    return alerts;
  }

  public HostList hosts() {
    return hosts;
  }

  public ErrandBoard errands() {
    return errands;
  }

  public ContestToolchain toolchain() {
    return toolchain;
  }

  public Backups backups() {
    return backups;
  }

  public Audit audit() {
    return audit;
  }

  public Settings settings() {
    return settings;
  }

  public Timekeeper timekeeper() {
    return timekeeper;
  }

  public Ceremony ceremony() {
    return ceremony;
  }

  public Scoreboards scoreboards() {
    return scoreboards;
  }

  public ContestLanguages languages() {
    return languages;
  }

  public Teams teams() {
    return teams;
  }

  public Accounts accounts() {
    return accounts;
  }

  public Sessions sessions() {
    return sessions;
  }

  public PortalSettings portalSettings() {
    return portalSettings;
  }

  public Receipts receipts() {
    return receipts;
  }

  public Booklet booklet() {
    return new Booklet(store, files, audit);
  }

  public PrintJobs printJobs() {
    return new PrintJobs(store);
  }

  public ReadingMarks readingMarks() {
    return readingMarks;
  }

  /** Adding, editing, removing and disqualifying teams, as the jury. */
  public Registry registry() {
    return registry;
  }

  public Clarifications clarifications() {
    return clarifications;
  }

  public Announcements announcements() {
    return announcements;
  }

  public Balloons balloons() {
    return balloons;
  }

  public JobQueue queue() {
    return queue;
  }

  public Problems problems() {
    return problems;
  }

  public ProblemEditor problemEditor() {
    return problemEditor;
  }

  public Verifications verifications() {
    return verifications;
  }

  public ProblemVersions problemVersions() {
    return problemVersions;
  }

  public Judgements judgements() {
    return judgements;
  }

  public Submissions submissions() {
    return submissions;
  }

  public StatusLog statusLog() {
    return statusLog;
  }

  public Artifacts artifacts() {
    return artifacts;
  }

  public Intake intake() {
    return intake;
  }

  /** Holds, confirmation, overrides and ignoring. */
  public Verdicts verdicts() {
    return verdicts;
  }

  public Tournaments tournaments() {
    return tournaments;
  }

  /** Starting, stopping and rejudging tournaments. */
  public Organiser organiser() {
    return organiser;
  }

  public Statistics statistics() {
    return new Statistics(store);
  }

  public JudgeApi judgeApi() {
    return judgeApi;
  }

  public Rejudging rejudging() {
    return rejudging;
  }

  @Override
  public void close() {
    store.close();
  }
}

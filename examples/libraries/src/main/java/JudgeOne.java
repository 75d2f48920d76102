import dev.jurybox.engine.Progress;
import dev.jurybox.engine.compile.Testlib;
import dev.jurybox.engine.files.FileStore;
import dev.jurybox.engine.format.Packages;
import dev.jurybox.engine.host.open.HostOpener;
import dev.jurybox.engine.host.open.HostRequest;
import dev.jurybox.engine.judge.Judge;
import dev.jurybox.engine.judge.JudgeListener;
import dev.jurybox.engine.judge.JudgeOptions;
import dev.jurybox.engine.language.Languages;
import dev.jurybox.engine.language.Submission;
import dev.jurybox.engine.verify.Preparer;
import dev.jurybox.engine.verify.SlotPool;

/** JudgeOne PACKAGE SOURCE: judges one source in this machine's sandbox. */
void main(String[] args) throws IOException {
  Path work = Path.of("target", "judging");
  var store = FileStore.scratch(work.resolve("files"));
  var judge = new Judge(store, work, Testlib.in(work));
  var stated = Packages.read(Path.of(args[0]), store).problem();

  Path source = Path.of(args[1]);
  String name = source.getFileName().toString();
  var language = Languages.builtIn().ofFile(name).orElseThrow();
  var submission = Submission.of(language, name, store.put(Files.readAllBytes(source)));

  var opener = new HostOpener(System.getenv(), work, work);
  var request = HostRequest.of("local").hiding(List.of(Path.of(args[0])));
  try (var hosts = opener.open(request, Progress.IGNORED)) {
    // Runs the package's generators, and derives a time limit if it states none.
    var preparer = new Preparer(judge, Languages.builtIn());
    var problem = preparer.prepare(new SlotPool(hosts.slots()), stated, Progress.IGNORED).problem();
    var slot = hosts.slots().getFirst();
    var judgement = judge.judge(slot, problem, submission, JudgeOptions.DEFAULT, JudgeListener.IGNORED);
    judgement.tests().forEach(test -> IO.println(test.name() + " " + test.verdict()));
    IO.println(judgement.verdict());
  }
}

import { readFile } from "node:fs/promises";
import { parse } from "node:path";
import { type Command, Option } from "commander";
import { installPackage } from "../../actions/problems/install-packages.js";
import { FaultyTests } from "../../actions/problems/tests/batch.js";
import { prepareHardening } from "../../actions/problems/tests/harden.js";
import type { TestPlacement } from "../../actions/problems/tests/placement.js";
import {
  prepareGenerated,
  prepareInput,
  prepareUpload,
} from "../../actions/problems/tests/prepare-additions.js";
import { prepareMove, prepareRemoval } from "../../actions/problems/tests/prepare-edits.js";
import { tryOrApplyTestChange } from "../../actions/problems/tests/preview.js";
import { type TestsOverview, testDataOf, testFile } from "../../actions/problems/tests/read.js";
import { problemReport } from "../../actions/problems/tests/report.js";
import type { Site } from "../../actions/site.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import type { HardeningWishes } from "../../rules/judging/hardening.js";
import { message } from "../../rules/message.js";
import { VISIBILITIES } from "../../rules/problems/problem.js";
import type { TestChange } from "../../rules/problems/tests/changes.js";
import type { OnProgress } from "../../rules/progress.js";
import { Refusal } from "../../rules/refusal.js";
import { printHardening, withHardeningOptions } from "../hardening.js";
import { printPreview } from "../print-preview.js";
import { printReport } from "../print-report.js";
import { withSite } from "../site.js";
import { tableOf } from "../table.js";
import { EXIT_NO, readArgumentFile, type Terminal, terminalOf, wholeNumber } from "../terminal.js";
import { readAsUpload } from "../test-files.js";

type AddOptions = Partial<TestPlacement> & { answer?: string; name?: string; title?: string };
type GenerateOptions = Partial<TestPlacement> & { size: number; seeds: string };

/** The data folder may be new, or older than the package. */
function withProblem(
  terminal: Terminal,
  slug: string,
  work: (site: Site) => void | Promise<void>,
): Promise<void> {
  return withSite(terminal.dataFolder, async (site) => {
    terminal.progress(message("package.command.building", { problem: slug }));
    await installPackage(site, slug);
    terminal.progress("");
    await work(site);
  });
}

function change(
  command: Command,
  slug: string,
  prepare: (site: Site, onProgress: OnProgress) => TestChange | Promise<TestChange>,
): Promise<void> {
  const terminal = terminalOf(command);
  const { dryRun, json } = command.opts<{ dryRun?: boolean; json?: boolean }>();

  return withProblem(terminal, slug, async (site) => {
    try {
      const prepared = await prepare(site, terminal.counter("tests.task.progress"));
      const { summary, warnings, version, tests, preview } = await tryOrApplyTestChange(
        site,
        OPERATOR,
        prepared,
        { dryRun, onProgress: terminal.counter("rejudge.preview.progress") },
      );
      terminal.progress("");
      for (const warning of warnings) terminal.tell(warning);
      if (json) return terminal.printJson({ version, tests, ...preview, runs: undefined });
      terminal.print(summary);
      if (preview) printPreview(terminal, preview);
    } catch (error) {
      if (!(error instanceof FaultyTests)) throw error;
      terminal.tell(error.reason);
      process.exitCode = EXIT_NO;
    }
  });
}

async function add(slug: string, paths: string[], options: AddOptions, command: Command): Promise<void> {
  if (options.answer === undefined && options.name === undefined && options.title === undefined) {
    const files = await readAsUpload(paths);
    return change(command, slug, (site, tell) =>
      prepareUpload(site, OPERATOR, slug, { ...options, files }, tell),
    );
  }
  const [path, another] = paths;
  if (path === undefined || another !== undefined) throw new Refusal("bad_request", "tests.error.oneInput");
  if (path === "-" && options.answer === "-") throw new Refusal("bad_request", "package.command.oneStdin");
  const wanted = {
    ...options,
    name: options.name ?? parse(path).name,
    input: await readArgumentFile(path),
    answer: options.answer === undefined ? undefined : await readArgumentFile(options.answer),
  };
  return change(command, slug, (site) => prepareInput(site, OPERATOR, slug, wanted));
}

function hardenTests(
  slug: string,
  options: HardeningWishes & { json?: boolean },
  command: Command,
): Promise<void> {
  const terminal = terminalOf(command);
  return change(command, slug, async (site) => {
    const { change: prepared, findings } = await prepareHardening(site, OPERATOR, slug, {
      ...options,
      onProgress: terminal.counter("harden.progress"),
    });
    terminal.progress("");
    // With --json, stdout holds nothing else.
    const aside = options.json ? { ...terminal, print: terminal.tell } : terminal;
    printHardening(aside, findings, findings.names, ({ user, submission }) => `${user} #${submission}`);
    return prepared;
  });
}

function showReport(slug: string, options: { json?: boolean }, command: Command): Promise<void> {
  const terminal = terminalOf(command);
  return withProblem(terminal, slug, async (site) =>
    printReport(terminal, await problemReport(site, OPERATOR, slug), options.json),
  );
}

function printTests({ say, print }: Terminal, { tests, version }: TestsOverview): void {
  const rows = tests.map(({ name, group, visibility, origin, inputBytes, title = "" }) => [
    name,
    group,
    say(message(`tests.visibility.${visibility}`)),
    say(message(`tests.origin.${origin}`)),
    `${inputBytes} B`,
    say(title),
  ]);
  print(message("tests.list.title", { count: tests.length, version }));
  print(tableOf(rows));
}

function changing(command: Command): Command {
  return command
    .option("--dry-run", "check everything and list whose verdicts would change, but change nothing")
    .option("--json", "print the version and the tests concerned as JSON");
}

function placing(command: Command): Command {
  const visibility =
    "sample: shown with the statement; secret: staff only; handout: every student answers it";
  return changing(
    command
      .option("--group <name>", "the group, whose limits the input must keep")
      .addOption(new Option("--visibility <kind>", visibility).choices(VISIBILITIES)),
  );
}

export function register(test: Command): void {
  test.addHelpText(
    "after",
    "\nA new test is secret and goes to the group with no further limit, unless told otherwise." +
      "\nEach change makes a new version of the problem; a running server sees it at once" +
      "\nand rejudges the problem's programs. A stopped one does so when it starts.",
  );
  const subcommand = (name: string, description: string): Command =>
    test.command(name).description(description).argument("<problem>", "the problem's slug");

  placing(subcommand("add", "validate and solve inputs, and add them all or none"))
    .argument(
      "<paths...>",
      "inputs (1.in) with optional answers (1.ans, 1.out), folders, zips, or - for stdin",
    )
    .option("--answer <file>", "the answer to a single input")
    .option("--name <name>", "the name for a single input")
    .option("--title <text>", "what students know a single input by")
    .action(add);

  placing(subcommand("generate", "add a generated test for each seed"))
    .argument("<generator>", "one of the problem's generators")
    .requiredOption("--size <n>", "the size of each input", wholeNumber)
    .option("--seeds <list>", 'seeds and ranges, such as "1-5, 9"', "1")
    .action((slug: string, generator: string, options: GenerateOptions, command: Command) =>
      change(command, slug, (site, tell) =>
        prepareGenerated(site, OPERATOR, slug, { ...options, generator }, tell),
      ),
    );

  changing(
    withHardeningOptions(subcommand("harden", "add the fewest tests that break accepted submissions")),
  ).action(hardenTests);

  subcommand("report", "show common mistakes, which tests reject whom, and limits that no test reaches")
    .option("--json", "print JSON")
    .action(showReport);

  subcommand("list", "list the tests in judging order")
    .option("--json", "print JSON")
    .action((slug: string, options: { json?: boolean }, command: Command) => {
      const terminal = terminalOf(command);
      return withProblem(terminal, slug, (site) => {
        const data = testDataOf(site, OPERATOR, slug);
        if (options.json) terminal.printJson({ version: data.version, tests: data.tests });
        else printTests(terminal, data);
      });
    });

  subcommand("show", "print a test's input")
    .argument("<name>", "the test")
    .option("--answer", "print its answer instead")
    .action((slug: string, name: string, options: { answer?: boolean }, command: Command) =>
      withProblem(terminalOf(command), slug, async (site) => {
        const { path } = testFile(site, OPERATOR, slug, name, options.answer ? "answer" : "input");
        process.stdout.write(await readFile(path));
      }),
    );

  placing(subcommand("set", "move tests to another group, or mark them sample, secret or handout"))
    .argument("<names...>", "the tests")
    .option("--title <text>", 'what students know them by, or "" for nothing')
    .action((slug: string, names: string[], options: Omit<AddOptions, "answer" | "name">, command: Command) =>
      change(command, slug, (site, tell) => prepareMove(site, OPERATOR, slug, { ...options, names }, tell)),
    );

  changing(subcommand("remove", "remove tests"))
    .argument("<names...>", "the tests")
    .action((slug: string, names: string[], _options: unknown, command: Command) =>
      change(command, slug, (site) => prepareRemoval(site, OPERATOR, slug, names)),
    );
}

import type { Command } from "commander";
import { explain } from "../../judge/explain.js";
import type { Runner } from "../../languages/runner.js";
import { filesOf, sourceText } from "../../languages/source.js";
import { judgeSource, obstacleTo } from "../../packages/judge-source.js";
import { resultJson } from "../../resources/result-json.js";
import { DEFAULT_HELP, type Explanation, promisesHelp } from "../../rules/judging/help.js";
import { programResult } from "../../rules/judging/programs.js";
import type { TestResult } from "../../rules/judging/verdict.js";
import { message } from "../../rules/message.js";
import { demandOfKind } from "../../rules/problems/kinds/index.js";
import type { ProblemSpec } from "../../rules/problems/problem.js";
import { Refusal, refuseFor } from "../../rules/refusal.js";
import { unitResultForAuthor } from "../../rules/submissions/unit-results.js";
import { interruptibly, unlessAborted } from "../interrupt.js";
import type { LiveTable } from "../live-table.js";
import { languagesOf } from "../packages.js";
import { concludeWith, JSON_HELP } from "../print-result.js";
import { printable } from "../printable.js";
import { type NamedProblem, PROBLEM_HELP, TRUST_OPTION, withProblem } from "../problem.js";
import { arrangedFor, givenProgram, SOURCES_HELP } from "../program-files.js";
import { LANGUAGE_HELP } from "../source.js";
import { type Terminal, terminalOf } from "../terminal.js";

const EXAMPLES = `
Runs the program in the sandbox on every test, as a site would.
Exits with 0 if it is accepted, 1 if it is not, and 2 if it could not be judged.

Examples:
  assay judge two-coins solution.cpp
  assay judge two-coins wrong.cpp --explain
  assay judge ./stack Stack.h Stack.cpp
  cat solution.py | assay judge ./my-problem - --language python3 --json`;

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .argument("<source...>", SOURCES_HELP)
    .option("--language <id>", LANGUAGE_HELP)
    .option("--explain", "also find the smallest input that breaks it, or how its time grows")
    .option("--json", JSON_HELP)
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(judgeFile);
}

async function judgeFile(
  name: string,
  paths: string[],
  options: { language?: string; explain?: boolean; json?: boolean },
  command: Command,
): Promise<void> {
  const terminal = terminalOf(command);
  const languages = await languagesOf(terminal);
  const given = await givenProgram(paths, languages, options.language);

  await interruptibly((signal) =>
    withProblem(
      terminal,
      name,
      async (problem) => {
        const opening = problem.pool.runner();
        const spec = await getReady(problem, opening, given.language, signal);
        const { language, source, notes } = await arrangedFor(spec, given, languages, problem.pool.blobs);
        for (const note of notes) terminal.tell(printable(terminal.say(note)));
        if (!given.language) await prepare(opening, language);
        const labels = await labelsOf(terminal, spec);
        const table = await liveTable(terminal, spec, labels);
        const tools = { comparer: problem.pool, compiler: await opening };
        const onTest = (result: TestResult): void => table?.record(result);
        const judging = judgeSource(spec, { language, source }, tools, { signal, onTest });
        const report = await unlessAborted(judging, signal).finally(() => table?.stop());
        const result = unitResultForAuthor(programResult(spec, report), spec);
        const explained = async (): Promise<Explanation> => {
          const { specForHelp } = await import("../studied.js");
          const helped = await specForHelp(terminal, problem, spec, signal);
          const job = { spec: helped, result, language, fromTests: true, withheld: [] };
          terminal.progress(message("help.searching"));
          return explain(job, source, problem.pool, tools.compiler, signal);
        };
        const explanation =
          options.explain && promisesHelp(DEFAULT_HELP, result)
            ? await unlessAborted(explained(), signal)
            : {};
        // Loaded only for a compile error, since it brings the highlighter with it.
        const hints = result.verdict === "CE" ? await import("../../languages/compile-hint.js") : undefined;
        const hint = hints?.hintForFiles(
          filesOf(source).map(([name, bytes]) => ({ name, text: sourceText(bytes) })),
          language,
          languages,
          result.compilerLog,
        )?.text;
        const shown = {
          ...resultJson(result, terminal.say, explanation),
          groups: result.groups.map((group) => ({ ...group, label: labels.get(group.name) })),
          compileHint: hint && terminal.say(hint),
        };
        terminal.progress("");
        concludeWith(terminal, shown, options.json);
      },
      signal,
    ),
  );
}

async function prepare(opening: Promise<Runner>, language?: string): Promise<void> {
  const runner = await opening;
  if (!language) return;
  await runner.prepare([language]);
  refuseFor("unavailable", obstacleTo(language, runner.status));
}

/** Builds the tests while the language tests itself. If it fails that, the build stops early. */
async function getReady(
  problem: NamedProblem,
  opening: Promise<Runner>,
  language: string | undefined,
  signal: AbortSignal,
): Promise<ProblemSpec> {
  const hopeless = new AbortController();
  const stop = AbortSignal.any([signal, hopeless.signal]);
  const preparing = prepare(opening, language).catch((error: unknown) => hopeless.abort(error));
  const { spec } = await problem.whole(stop);
  if (spec.tests.length === 0) throw new Refusal("not_found", "package.noTests");
  demandOfKind(spec, "judgeCommand", { problem: problem.name });
  await unlessAborted(preparing, stop);
  return spec;
}

/** By the group's name. KaTeX is loaded only for a label that may hold a formula. */
async function labelsOf({ say }: Terminal, { groups }: ProblemSpec): Promise<Map<string, string>> {
  const labels = new Map<string, string>();
  for (const { name, label } of groups) {
    if (!label) continue;
    const text = say(label);
    labels.set(name, /[$\\]/.test(text) ? (await import("../../web/formulas.js")).spellFormulas(text) : text);
  }
  return labels;
}

async function liveTable(
  { say }: Terminal,
  spec: ProblemSpec,
  labels: Map<string, string>,
): Promise<LiveTable | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { LiveTable } = await import("../live-table.js");
  return new LiveTable(spec, say, process.stderr, labels);
}

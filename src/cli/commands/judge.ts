import type { Command } from "commander";
import { withoutBom } from "../../files/text.js";
import { takenLanguages } from "../../judge/drivers.js";
import { explain } from "../../judge/explain.js";
import type { Runner } from "../../languages/runner.js";
import { sourceText } from "../../languages/source.js";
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
import { type NamedProblem, PROBLEM_HELP, TRUST_OPTION, withProblem } from "../problem.js";
import { chooseLanguage, LANGUAGE_HELP, readSource, SOURCE_HELP } from "../source.js";
import { type Terminal, terminalOf } from "../terminal.js";

const EXAMPLES = `
Runs the program in the sandbox on every test, as a site would.
Exits with 0 if it is accepted, 1 if it is not, and 2 if it could not be judged.

Examples:
  assay judge two-coins solution.cpp
  assay judge two-coins wrong.cpp --explain
  cat solution.py | assay judge ./my-problem - --language python3 --json`;

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .argument("<source>", SOURCE_HELP)
    .option("--language <id>", LANGUAGE_HELP)
    .option("--explain", "also find the smallest input that breaks it, or how its time grows")
    .option("--json", JSON_HELP)
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(judgeFile);
}

async function judgeFile(
  name: string,
  path: string,
  options: { language?: string; explain?: boolean; json?: boolean },
  command: Command,
): Promise<void> {
  const terminal = terminalOf(command);
  const languages = await languagesOf(terminal);
  const language = chooseLanguage(languages, path, options.language);
  const source = await readSource(path);

  await interruptibly((signal) =>
    withProblem(
      terminal,
      name,
      async (problem) => {
        const opening = problem.pool.runner();
        const spec = await getReady(problem, opening, language, signal);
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
          return explain(job, withoutBom(source), problem.pool, tools.compiler, signal);
        };
        const explanation =
          options.explain && promisesHelp(DEFAULT_HELP, result)
            ? await unlessAborted(explained(), signal)
            : {};
        // Loaded only for a compile error, since it brings the highlighter with it.
        const hints = result.verdict === "CE" ? await import("../../languages/compile-hint.js") : undefined;
        const hint = hints?.compileHint(sourceText(source), language, languages, result.compilerLog)?.text;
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

/** Builds the tests while the language tests itself. If it fails that, the build stops early. */
async function getReady(
  problem: NamedProblem,
  opening: Promise<Runner>,
  language: string,
  signal: AbortSignal,
): Promise<ProblemSpec> {
  const hopeless = new AbortController();
  const stop = AbortSignal.any([signal, hopeless.signal]);
  const preparing = opening
    .then(async (runner) => {
      await runner.prepare([language]);
      refuseFor("unavailable", obstacleTo(language, runner.status));
    })
    .catch((error: unknown) => hopeless.abort(error));
  const { spec } = await problem.whole(stop);
  if (spec.tests.length === 0) throw new Refusal("not_found", "package.noTests");
  demandOfKind(spec, "judgeCommand", { problem: problem.name });
  const taken = await takenLanguages(spec, (await opening).status.languages, problem.pool.blobs);
  if (taken && !taken.includes(language))
    throw new Refusal("invalid", "program.unknownLanguage", { language, languages: taken.join(", ") });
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

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Command } from "commander";
import { digestOf } from "../../blobs/blobs.js";
import { asTestData, withoutBom } from "../../files/text.js";
import type { Ruling } from "../../judge/checkers/ruling.js";
import { type AnsweredInput, judgeOutput } from "../../judge/judge-output.js";
import { resultJson } from "../../resources/result-json.js";
import { compare } from "../../rules/judging/compare/compare.js";
import type { Result } from "../../rules/judging/verdict.js";
import { message } from "../../rules/message.js";
import { demandOfKind } from "../../rules/problems/kinds/index.js";
import { FULL_SCORE, hasSolver, SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { concludeWith, JSON_HELP } from "../print-result.js";
import { type NamedProblem, PROBLEM_HELP, referenceAnswer, TRUST_OPTION, withProblem } from "../problem.js";
import { readArgumentFile, type Terminal, terminalOf } from "../terminal.js";

const EXAMPLES = `
Exits with 1 if the output is wrong, and shows where it first differs or what the checker says.
For a problem without a reference solver, the input must be one of its tests.

Examples:
  assay check two-coins input.txt output.txt
  ./my-program < input.txt | assay check two-coins input.txt - --json`;

interface Expectation extends AnsweredInput {
  readonly name: string;
}

export function register(command: Command): void {
  command
    .argument("<problem>", PROBLEM_HELP)
    .argument("<input>", "an input file, or - for stdin")
    .argument("<output>", "the output to judge, or - for stdin")
    .option("--json", JSON_HELP)
    .option(...TRUST_OPTION)
    .addHelpText("after", EXAMPLES)
    .action(check);
}

async function check(
  name: string,
  inputPath: string,
  outputPath: string,
  { json }: { json?: boolean },
  command: Command,
): Promise<void> {
  if (inputPath === "-" && outputPath === "-") throw new Refusal("bad_request", "package.command.oneStdin");
  const terminal = terminalOf(command);
  await withProblem(terminal, name, async (problem) => {
    demandOfKind(problem, "checkCommand", { problem: name });
    const [input, output] = await Promise.all([readArgumentFile(inputPath), readArgumentFile(outputPath)]);
    const test = await expectationFor(terminal, problem, input, basename(inputPath));
    const ruling = await judgeOutput(test, withoutBom(output), problem, problem.pool);
    concludeWith(terminal, resultJson(resultOf(problem, test, ruling), terminal.say), json);
  });
}

/** A test brings its own answer, flags and points. Any other input needs the solver. */
async function expectationFor(
  terminal: Terminal,
  problem: NamedProblem,
  given: Buffer,
  name: string,
): Promise<Expectation> {
  const input = asTestData(given);
  // Some problems keep their inputs as they were given.
  const [test] = [given, input]
    .map((bytes) => digestOf(bytes))
    .flatMap((digest) => problem.storedTests.find((stored) => stored.input === digest) ?? []);
  if (test && !hasSolver(problem.module)) return test;
  const solving =
    test || !problem.built
      ? problem
      : await (await import("../studied.js")).withFoundSolver(terminal, problem);
  if (!hasSolver(solving.module)) return respacedTest(problem, input);
  return { ...(test ?? { input, answer: await referenceAnswer(solving, input) }), name };
}

/** The only test that differs from this input just in spacing. */
async function respacedTest({ name, storedTests }: NamedProblem, input: Buffer): Promise<Expectation> {
  if (storedTests.length === 0) throw new Refusal("not_found", "package.noTests");
  const matches: Expectation[] = [];
  for (const test of storedTests)
    if (!compare(await readFile(test.inputPath), input, { caseSensitive: true })) matches.push(test);
  const [test, another] = matches;
  if (!test || another) throw new Refusal("not_found", "package.command.notATest", { problem: name });
  return test;
}

function resultOf({ groups }: NamedProblem, test: Expectation, ruling: Ruling): Result {
  const { name, group = groups.at(-1)?.name ?? SAMPLE_GROUP } = test;
  const right = ruling.verdict === "AC";
  return {
    verdict: ruling.verdict,
    score: FULL_SCORE * (right ? 1 : (ruling.credit ?? 0)),
    message: right ? message("package.command.accepted") : message("result.wrongOn", { name }),
    groups: [],
    tests: [{ name, group, ...ruling }],
  };
}

import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Command } from "commander";
import { asTestData, withoutBom } from "../../files/text.js";
import { resultJson } from "../../resources/result-json.js";
import { compare } from "../../rules/compare/compare.js";
import { message } from "../../rules/message.js";
import { FULL_SCORE, SAMPLE_GROUP } from "../../rules/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { Difference, Result } from "../../rules/verdict.js";
import { concludeWith, JSON_HELP } from "../print-result.js";
import { PROBLEM_HELP, type Problem, referenceAnswer, withProblem } from "../problem.js";
import { readArgumentFile, terminalOf } from "../terminal.js";

const EXAMPLES = `
Exits with 1 if the output is wrong, and shows where it first differs.
For a problem without a reference solver, the input must be one of its tests.

Examples:
  assay check two-coins input.txt output.txt
  ./my-program < input.txt | assay check two-coins input.txt - --json`;

interface Expectation {
  readonly name: string;
  readonly group: string;
  readonly answer: Buffer;
}

export function register(program: Command): void {
  program
    .command("check")
    .description("judge an output")
    .argument("<problem>", PROBLEM_HELP)
    .argument("<input>", "an input file, or - for stdin")
    .argument("<output>", "the output to judge, or - for stdin")
    .option("--json", JSON_HELP)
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
    const [input, output] = await Promise.all([readArgumentFile(inputPath), readArgumentFile(outputPath)]);
    const test = problem.module ? await solved(problem, input, inputPath) : await findTest(problem, input);
    const difference = compare(test.answer, withoutBom(output), problem.comparison);
    concludeWith(terminal, resultJson(resultOf(test, difference), terminal.say), json);
  });
}

async function solved(problem: Problem, input: Buffer, path: string): Promise<Expectation> {
  const group = problem.groups.at(-1)?.name ?? SAMPLE_GROUP;
  return { name: basename(path), group, answer: await referenceAnswer(problem, input) };
}

/** The test with this very input or, failing that, the only one that differs from it just in spacing. */
async function findTest({ name, storedTests }: Problem, given: Buffer): Promise<Expectation> {
  if (storedTests.length === 0) throw new Refusal("not_found", "package.noTests");
  const input = asTestData(given);
  let matches: Problem["storedTests"] = [];
  for (const test of storedTests) {
    const stored = asTestData(await readFile(test.inputPath));
    if (stored.equals(input)) {
      matches = [test];
      break;
    }
    if (!compare(stored, input, { caseSensitive: true })) matches = [...matches, test];
  }
  const [test, another] = matches;
  if (!test || another) throw new Refusal("not_found", "package.command.notATest", { problem: name });
  return { ...test, answer: asTestData(await readFile(test.answerPath)) };
}

function resultOf({ name, group }: Expectation, difference?: Difference): Result {
  const verdict = difference ? "WA" : "AC";
  return {
    verdict,
    score: difference ? 0 : FULL_SCORE,
    message: difference ? message("result.wrongOn", { name }) : message("package.command.accepted"),
    groups: [],
    tests: [{ name, group, verdict, difference }],
  };
}

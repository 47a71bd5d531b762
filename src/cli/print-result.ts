import stringWidth from "string-width";
import type { Say } from "../resources/catalogue.js";
import type { ResultJson } from "../resources/result-json.js";
import { byGroup, decidingTest, isPartlyRight, lookOf, percentOf } from "../rules/judging/scoring.js";
import type { Excerpt, Usage } from "../rules/judging/verdict.js";
import { message } from "../rules/message.js";
import { FULL_SCORE } from "../rules/problems/problem.js";
import { labelOf } from "../rules/problems/tests/titles.js";
import { callsText } from "./print-calls.js";
import { unitTestsText } from "./print-unit-tests.js";
import { indented, printable } from "./printable.js";
import { tableOf } from "./table.js";
import { EXIT_FAILED, EXIT_NO, type Terminal } from "./terminal.js";

/** A Result in words. One from a server also says where its page is. */
export type ShownResult = ResultJson & { readonly url?: string };
/** What a contest that hides results lets its owner know. */
export type WithheldResult = Pick<ShownResult, "message" | "tests" | "url"> & { readonly withheld: true };
type ShownTest = ShownResult["tests"][number];

export const JSON_HELP = "print the result as JSON";

const points = (score: number, most: number): string =>
  [score, most].map((value) => Number(value.toFixed(2))).join("/");

export function usageCells({ timeMs, memoryKiB }: Usage): string[] {
  return [
    timeMs === undefined ? "" : `${timeMs} ms`,
    memoryKiB === undefined ? "" : `${(memoryKiB / 1024).toFixed(1)} MiB`,
  ];
}

export function groupHeading(say: Say, thirdColumn: string): string[] {
  const keys = ["result.group", "terminal.verdict", thirdColumn, "terminal.time", "terminal.memory"];
  return keys.map((key) => say(message(key)));
}

function groupTable({ groups, tests }: ShownResult, say: Say): string {
  const testsOf = byGroup(tests);
  const rows = groups.map((group) => {
    const failure = decidingTest(testsOf(group.name));
    const outcome = group.outcome === "passed" ? "AC" : say(message(`result.outcome.${group.outcome}`));
    return [
      group.label || group.name,
      failure && isPartlyRight(failure)
        ? say(message("site.verdict.partial"))
        : (failure?.verdict ?? outcome),
      points(group.score, group.maxScore),
      ...usageCells(group),
    ];
  });
  return tableOf([groupHeading(say, "result.score"), ...rows], [2, 3, 4]);
}

function titledTests({ tests }: ShownResult): string | false {
  const rows = tests.flatMap(({ title, verdict }) => (title ? [[verdict, title]] : []));
  return rows.length > 0 && tableOf(rows);
}

/** One line above the other, with the token that differs underlined. */
function comparison(expected: Excerpt, actual: Excerpt, say: Say): string {
  const whole = ({ before, token, after }: Excerpt): string =>
    before + token + after || say(message("result.nothingMore"));
  const underline = " ".repeat(stringWidth(actual.before)) + "^".repeat(stringWidth(actual.token) || 1);
  return tableOf([
    [say(message("terminal.expected")), whole(expected)],
    [say(message("terminal.actual")), whole(actual)],
    ["", underline],
  ]);
}

function titled(key: string, text: string | undefined, say: Say): string | undefined {
  return text?.trim() && `${say(message(key))}\n${indented(text)}`;
}

function failureDetails(
  { credit, difference, feedback, staffFeedback, note, log }: ShownTest,
  say: Say,
): string {
  const lines = [
    credit && say(message("result.credit", { percent: percentOf(credit) })),
    difference?.summary,
    difference && comparison(difference.expected, difference.actual, say),
    difference?.hint && say(message("terminal.hint", { hint: difference.hint })),
    note,
    titled("terminal.feedback", feedback, say),
    titled("package.staffFeedback", staffFeedback, say),
    titled("terminal.stderr", log, say),
  ];
  return lines.filter(Boolean).join("\n");
}

/** The table of calls tells all about a failure that is in it. */
function failuresText(tests: ShownResult["tests"], say: Say): string {
  const failure = decidingTest(tests);
  return callsText(tests, say) || (failure ? failureDetails(failure, say) : "");
}

function counterexampleLines(found: ShownResult["counterexample"], say: Say): (string | undefined)[] {
  if (!found) return [];
  if (found.summary) return [titled("callPage.smallestHeading", found.summary, say)];
  return [
    titled("help.counterexample", found.input, say),
    titled(found.checked ? "checker.oneAnswerHeading" : "help.expected", found.expected, say),
    titled("help.actual", found.actual.trim() ? found.actual : say(message("help.nothing")), say),
  ];
}

function explanationText(
  { counterexample, whyNoCounterexample, largeInput, crashSite, growth, url }: ShownResult,
  say: Say,
): string {
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(3)} s`;
  const times = growth?.points.map(({ size, programMs, stopped, referenceMs }) => [
    String(size),
    (stopped ? "> " : "") + seconds(programMs),
    seconds(referenceMs),
  ]);
  const heading = ["help.size", "help.program", "help.reference"].map((key) => say(message(key)));
  const lines = [
    whyNoCounterexample,
    largeInput?.finding,
    largeInput?.guessed && say(message("search.guessed")),
    !crashSite && largeInput?.hint,
    ...counterexampleLines(counterexample, say),
    counterexample?.hint,
    counterexample?.guessed && say(message("search.guessed")),
    titled("result.feedback", counterexample?.feedback, say),
    crashSite &&
      `${say(message(crashSite.file ? "code.crashSite" : "help.crashSite", { file: crashSite.file ?? "", line: crashSite.line, cause: crashSite.cause }))}\n${indented(crashSite.code)}`,
    !crashSite &&
      titled(
        counterexample?.call ? "callPage.printedHeading" : "terminal.stderr",
        (counterexample ?? largeInput)?.log,
        say,
      ),
    // One from a server is downloaded from its page.
    largeInput &&
      !url &&
      say(
        message("large.remake", {
          generator: largeInput.generator,
          size: largeInput.size,
          seed: largeInput.seed,
        }),
      ),
    growth?.finding,
    times?.length && tableOf([heading, ...times], [0, 1, 2]),
  ];
  return lines.filter(Boolean).join("\n");
}

export function resultText(result: ShownResult, say: Say): string {
  const failure = decidingTest(result.tests);
  const unitTests = unitTestsText(result.tests, say);
  // The message of a failure repeats the details, which are laid out below.
  const headline =
    failure && !unitTests
      ? message("result.failedOn", {
          verdict: message(`site.verdict.${lookOf(failure)}`),
          name: labelOf(failure),
        })
      : result.message;
  const paragraphs = [
    `${result.verdict} ${points(result.score, FULL_SCORE)}  ${say(headline)}`,
    unitTests || (result.groups.length > 0 && groupTable(result, say)),
    !unitTests && titledTests(result),
    titled("terminal.compiler", result.compilerLog, say),
    result.compileHint && say(message("terminal.hint", { hint: result.compileHint })),
    !unitTests && failuresText(result.tests, say),
    explanationText(result, say),
    result.url,
  ];
  return printable(paragraphs.filter(Boolean).join("\n\n"));
}

/** Prints a Result, and sets the exit status by its verdict. */
export function concludeWith(terminal: Terminal, result: ShownResult, json?: boolean): void {
  if (json) terminal.printJson(result);
  else terminal.print(resultText(result, terminal.say));
  if (result.verdict !== "AC") process.exitCode = result.verdict === "JE" ? EXIT_FAILED : EXIT_NO;
}

/** Only a failed sample makes the exit status a no. */
export function concludeWithheld(terminal: Terminal, result: WithheldResult, json?: boolean): void {
  const failure = decidingTest(result.tests);
  const paragraphs = [result.message, failuresText(result.tests, terminal.say), result.url];
  if (json) terminal.printJson(result);
  else terminal.print(printable(paragraphs.filter(Boolean).join("\n\n")));
  if (failure) process.exitCode = EXIT_NO;
}

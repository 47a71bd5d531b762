import { message } from "../rules/message.js";
import {
  type Mistake,
  type ProblemReport,
  type SubmissionMention,
  whyNoLimits,
} from "../rules/problems/report.js";
import { gapMessage } from "../rules/problems/tests/reach.js";
import { indented, printable } from "./printable.js";
import { tableOf } from "./table.js";
import type { Terminal } from "./terminal.js";

const SHOWN_CHARACTERS = 400;
const SHOWN_MENTIONS = 10;

function named(mentions: readonly SubmissionMention[]): string {
  const shown = mentions.slice(0, SHOWN_MENTIONS).map(({ user, submission }) => `${user} #${submission}`);
  return printable([...shown, ...(mentions.length > SHOWN_MENTIONS ? ["…"] : [])].join(", "));
}

function printMistake({ say, print }: Terminal, { counterexample, failures, students }: Mistake): void {
  print(`\n${say(message("harden.mistakes.students", { count: students.length }))}: ${named(students)}`);
  for (const { test, verdict } of failures) print(`  ${verdict}  ${test}`);
  if (!counterexample) return;
  const texts = {
    "tests.input": counterexample.input,
    "harden.mistakes.expected": counterexample.expected,
    "harden.mistakes.actual": counterexample.actual,
  };
  print(`  ${counterexample.verdict}`);
  for (const [key, text] of Object.entries(texts)) {
    const start = text.slice(0, SHOWN_CHARACTERS) + (text.length > SHOWN_CHARACTERS ? "…" : "");
    print(indented(`${say(message(key))}\n${indented(printable(start))}`));
  }
}

export function printReport(terminal: Terminal, report: ProblemReport, json?: boolean): void {
  if (json) {
    terminal.printJson(report);
    return;
  }
  const { print } = terminal;
  const { programs, mistakes, tests, unreachedLimits } = report;
  if (programs === 0) print(message("harden.report.empty"));
  else {
    print(message(mistakes.length > 0 ? "harden.mistakes.title" : "harden.mistakes.none"));
    for (const mistake of mistakes) printMistake(terminal, mistake);
    print("");
    print(message("harden.rejections.about"));
    print(
      tableOf(tests.map(({ name, group, rejected }) => [name, group, `${rejected.length}`, named(rejected)])),
    );
  }
  print("");
  if (!unreachedLimits) print(whyNoLimits(report));
  else if (unreachedLimits.length === 0) print(message("harden.limits.none"));
  else for (const gap of unreachedLimits) print(gapMessage(gap));
}

import type { Checker } from "../../rules/problems/jury.js";
import {
  ANSWER,
  type CheckerOutcome,
  type Convention,
  type Ending,
  fullScore,
  INPUT,
  joined,
  keptText,
  OUTPUT,
  printedText,
} from "./convention.js";
import { icpc } from "./icpc.js";
import { hiddenFault, testlib } from "./testlib.js";

/** `return -1` in C. */
const QDUOJ_ERROR = 255;

function byExitStatus(ending: Ending): CheckerOutcome {
  const status = ending.exitCode === 0 ? "accepted" : (hiddenFault(ending) ?? "rejected");
  return { status, words: joined(printedText(ending), ending.stderr) };
}

function byScore(ending: Ending, text: string, scale: number, words: string): CheckerOutcome {
  return ending.exitCode === 0
    ? { status: "scored", score: { text, scale }, words }
    : { status: "unknown", words: joined(words, ending.stderr) };
}

export const CONVENTIONS: Readonly<Record<Checker["convention"], Convention>> = {
  icpc,
  testlib,
  hustoj: { args: () => [INPUT, ANSWER, OUTPUT], read: byExitStatus },
  qduoj: {
    args: () => [INPUT, OUTPUT],
    read: (ending) => ({
      ...byExitStatus(ending),
      ...(ending.exitCode === QDUOJ_ERROR && { status: "failed" }),
    }),
  },
  lemon: {
    args: (stakes) => [INPUT, OUTPUT, ANSWER, String(fullScore(stakes)), "score", "message"],
    keep: ["score", "message"],
    read: (ending, _, stakes) =>
      byScore(ending, keptText(ending, "score") ?? "", fullScore(stakes), keptText(ending, "message") ?? ""),
  },
  syzoj: {
    names: { source: "code" },
    args: () => [],
    read: (ending) => byScore(ending, printedText(ending), 100, ending.stderr),
  },
};

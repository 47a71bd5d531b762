// How the judges of DMOJ, UOJ and SYZOJ read their checkers and interactors.
import { numberIn } from "../../rules/judging/compare/tokens.js";
import type { Checker } from "../../rules/problems/jury.js";
import {
  ANSWER,
  type CheckerOutcome,
  type Convention,
  type Ending,
  INPUT,
  joined,
  keptText,
  OUTPUT,
  printedText,
  type Stakes,
} from "./convention.js";
import { CONVENTIONS } from "./conventions.js";
import { hiddenFault, testlib } from "./testlib.js";

const GIVES_POINTS = 7;
const SCORE_FILE = "score.txt";

/** DMOJ counts an output that gets points as passed, even if they are none. */
function readDmoj(ending: Ending, _: unknown, stakes: Stakes): CheckerOutcome {
  const words = joined(printedText(ending), ending.stderr);
  if (ending.exitCode !== GIVES_POINTS) return { ...testlib.read(ending, undefined, stakes), words };
  const [, part, whole] = /^partial (\d+)\/(\d*[1-9]\d*)$/m.exec(ending.stderr) ?? [];
  const text = part ?? /^points (\S+)/m.exec(ending.stderr)?.[1] ?? "";
  return { status: "accepted", score: { text, scale: whole ? Number(whole) : "absolute" }, words };
}

/** Two lines in a row that hold a number each are a fraction of the marks, whichever the verdict. */
function readPeg(ending: Ending): CheckerOutcome {
  const words = printedText(ending);
  if (ending.exitCode !== 0 && ending.exitCode !== 1) return { status: "unknown", words: ending.stderr };
  const numbers = words.split("\n").map((line) => numberIn(line.trim()) ?? Number.NaN);
  const share = numbers
    .map((number, line) => number / (numbers[line + 1] ?? 0))
    .find((ratio) => Number.isFinite(ratio) && ratio > 0);
  if (share) return { status: "scored", score: { text: String(share), scale: 1 }, words: "" };
  return { status: ending.exitCode === 0 ? "accepted" : (hiddenFault(ending) ?? "rejected"), words };
}

/** The first word on stderr decides. A share is rounded to a percentage, and then down to whole points. */
function readUoj(ending: Ending, _: unknown, { points }: Stakes): CheckerOutcome {
  const words = ending.stderr;
  const [verdict = "", number = ""] = words.trim().split(/\s+/, 2);
  if (verdict === "") return { status: "unknown", words };
  if (verdict !== "points") return { status: verdict === "ok" ? "accepted" : "rejected", words };
  const percent = Math.round(100 * (numberIn(number) ?? Number.NaN));
  const full = points && Number.isInteger(points) ? points : 100;
  return {
    status: "scored",
    score: { text: String(Math.floor((percent * full) / 100)), scale: full },
    words,
  };
}

/** SYZOJ minds no exit status. An interactor gives -1 for a breach of its protocol. */
function outOfHundred(text: string, { stderr: words }: Ending): CheckerOutcome {
  return { status: "scored", score: { text: Number(text) === -1 ? "0" : text, scale: 100 }, words };
}

type Conventions = Readonly<Partial<Record<Checker["convention"], Convention>>>;

/** By a checker's `scores`, and then by its convention. */
export const OTHER_JUDGES: Readonly<Partial<Record<NonNullable<Checker["scores"]>, Conventions>>> = {
  dmoj: {
    testlib: { args: testlib.args, takesOwnArgs: true, read: readDmoj },
    hustoj: { args: () => [ANSWER, OUTPUT, INPUT], takesOwnArgs: true, read: readPeg },
  },
  uoj: { testlib: { args: testlib.args, read: readUoj } },
  syzoj: {
    syzoj: { ...CONVENTIONS.syzoj, read: (ending) => outOfHundred(printedText(ending), ending) },
    // An interactor, whose stdout is taken.
    testlib: {
      args: () => [],
      keep: [SCORE_FILE],
      read: (ending) => outOfHundred(keptText(ending, SCORE_FILE) ?? "", ending),
    },
  },
};

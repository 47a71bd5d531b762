// Hydro's judge calls and reads each kind of checker in a way of its own.
import { numberIn } from "../../rules/judging/compare/tokens.js";
import { BEST_UNSOLVED_SCORE } from "../../rules/judging/scoring.js";
import type { Checker, Interactor } from "../../rules/problems/jury.js";
import {
  ANSWER,
  type CheckedProgram,
  type CheckerOutcome,
  type Convention,
  type Ending,
  fullScore,
  INPUT,
  joined,
  keptText,
  OUTPUT,
  printedText,
  type Stakes,
} from "./convention.js";
import { CONVENTIONS } from "./conventions.js";
import { OTHER_JUDGES } from "./other-judges.js";
import { verdictIn } from "./testlib.js";

const VERDICT =
  /^(?:(?<ok>ok)|wrong answer|wrong output format|points (?<points>\S+)|partially correct \((?<part>[^)]*)\))(?=\s|$)/;
const ORDER = /^\s*(status|score)\((\d+)\)\s*(.*)$/m;
const ACCEPTED = "1";
const STATUSES = [ACCEPTED, "2", "3", "4", "5", "6", "7", "31"];
const LANGUAGES: Readonly<Record<string, string>> = {
  cpp: "cc",
  cpp17: "cc.cc17o2",
  cpp14: "cc.cc14o2",
  python3: "py.py3",
  pypy3: "py.pypy3",
  pascal: "pas",
  csharp: "cs",
  kotlin: "kt",
  javascript: "js",
  rust: "rs",
};

/** Hydro lets a checker reject an output and give it full marks, but here full marks mean solved. */
function earning(marks: number, stakes: Stakes, rejected = false): Pick<CheckerOutcome, "status" | "score"> {
  const full = stakes.points || 100;
  const credit = Math.min(marks / full, rejected ? BEST_UNSOLVED_SCORE / 100 : 1);
  return { status: "scored", score: { text: String(credit), scale: 1 } };
}

/** A part of a test is rounded down to whole points. 0.29 × 100 falls just short of 29 in binary. */
function marksFor(share: number, { points }: Stakes): number {
  const full = points || 100;
  return share >= 1 ? full : Math.max(0, Math.floor(full * share + 1e-9));
}

/** What stderr starts with decides, whatever the exit status. `score(40)` and `status(2)` may follow. */
function readTestlib(ending: Ending, _: unknown, stakes: Stakes): CheckerOutcome {
  const { stderr: words, exitCode } = ending;
  if (exitCode !== 0 && words.trim() === "") return { status: "unknown", words };
  const said = VERDICT.test(words) ? words : (verdictIn(ending) ?? words);
  const verdict = VERDICT.exec(said);
  const { ok, points, part } = verdict?.groups ?? {};
  const number = ok ? 1 : (numberIn(points ?? part ?? "") ?? 0);
  let marks = marksFor(number > 1 ? number / 100 : number, stakes);
  let status: string | undefined;
  for (let order = ORDER.exec(said.slice(verdict?.[0].length)); order; order = ORDER.exec(order[3] ?? "")) {
    const [, name, value = ""] = order;
    if (name === "status") status = STATUSES.includes(value) ? value : status;
    // Where no points are at stake, there is no telling what the number is a part of.
    else if (stakes.points || !ok || Number(value) === 0) marks = Number(value);
  }
  return { ...earning(marks, stakes, status !== undefined && status !== ACCEPTED), words };
}

/** Such checkers often reject with `assert`. */
function byExitStatus(ending: Ending): CheckerOutcome {
  const status = ending.exitCode === 0 ? "accepted" : "rejected";
  return { status, words: joined(printedText(ending), ending.stderr) };
}

/** Gives the score of a checker that exited well, out of `scale`, in whole points. None at all counts as 0. */
function inWholePoints({ read }: Convention, scale: (stakes: Stakes) => number): Convention["read"] {
  return (ending, _, stakes) => {
    const reading = read(ending, undefined, stakes);
    const value = reading.score && numberIn(reading.score.text || "0");
    if (value === undefined) return reading;
    return { ...reading, ...earning(marksFor(value / scale(stakes), stakes), stakes) };
  };
}

const { icpc, hustoj, qduoj, lemon, syzoj } = CONVENTIONS;
const USROUT = "usrout";
const named = (convention: Convention): Convention => ({
  ...convention,
  names: { output: USROUT },
  args: (stakes) => convention.args(stakes).map((arg) => (arg === OUTPUT ? USROUT : arg)),
});

const CHECKERS: Readonly<Record<Checker["convention"], Convention>> = {
  testlib: {
    names: { input: "in", source: "user_code" },
    args: () => ["in", OUTPUT, ANSWER],
    read: readTestlib,
  },
  hustoj: named({ ...hustoj, read: byExitStatus, rejectsByCrashing: true }),
  qduoj: named({ ...qduoj, read: byExitStatus, rejectsByCrashing: true }),
  lemon: named({ ...lemon, read: inWholePoints(lemon, fullScore) }),
  syzoj: { ...syzoj, read: inWholePoints(syzoj, () => 100) },
  icpc: {
    ...icpc,
    names: { answer: "answer_file" },
    args: () => [INPUT, "answer_file", "./"],
    // Acceptance earns everything, and only a rejection has a score.
    read(ending, _, stakes): CheckerOutcome {
      const reading = icpc.read(ending, undefined, stakes);
      if (reading.status === "unknown") return reading;
      if (reading.status !== "rejected") return { ...reading, status: "accepted", score: undefined };
      const marks = Math.max(0, numberIn(keptText(ending, "score.txt") ?? "") ?? 0);
      return { ...reading, ...earning(marks, stakes, true) };
    },
  },
};

const INTERACTOR: Convention = {
  names: { input: "in", answer: "out" },
  args: () => ["in", "tout", "out"],
  read: readTestlib,
};

type Called = Pick<Checker, "convention" | "scores"> & Pick<Interactor, "decides">;

/** How a checker or interactor is called and read. */
export function conventionOf({ convention, scores, decides }: Called): Convention {
  if (scores !== "hydro") return (scores && OTHER_JUDGES[scores]?.[convention]) ?? CONVENTIONS[convention];
  return decides && convention === "testlib" ? INTERACTOR : CHECKERS[convention];
}

/** Its own arguments, such as `HYDRO_TESTCASE=3`, are given as variables. */
export function hydroEnvironment(
  args: readonly string[],
  { language, timeMs = 0, memoryKiB = 0 }: CheckedProgram = {},
): Record<string, string> {
  return {
    HYDRO_TESTCASE: "1",
    HYDRO_LANG: language ? (LANGUAGES[language] ?? language) : "_",
    HYDRO_TIME_USAGE: String(timeMs),
    HYDRO_MEMORY_USAGE: String(Math.floor(memoryKiB / 1024)),
    ...Object.fromEntries(args.filter((arg) => /^HYDRO_\w+=/.test(arg)).map((arg) => arg.split("=", 2))),
  };
}

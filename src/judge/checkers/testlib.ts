import { ANSWER, type Convention, type Ending, INPUT, OUTPUT, type Reading } from "./convention.js";

const POINTS = 7;
const STATUSES = new Map<number | undefined, Reading["status"]>([
  [0, "accepted"],
  [1, "rejected"],
  [2, "rejected"],
  [3, "failed"],
  [4, "rejected"],
  [8, "rejected"],
]);

/** Only the first such line counts, since what follows it may quote the judged output. */
const STATUS_LINE =
  /^(?:ok|wrong answer|wrong output format|unexpected eof|(?<failed>FAIL)|points (?<points>\S+)|partially correct \((?<part>\d+)\))(?= |$)/m;
/** How Python, Java and Node report an uncaught exception. They then exit with 1, as for a wrong answer. */
const UNCAUGHT = /^(?:Traceback \(most recent call last\)|Exception in thread |Node\.js v\d)/m;

/** A fault that the exit status alone would pass off as a wrong answer. */
export function hiddenFault({ exitCode, stderr }: Ending): "failed" | "crashed" | undefined {
  if (exitCode === 0) return undefined;
  const line = STATUS_LINE.exec(stderr);
  if (line) return line.groups?.failed ? "failed" : undefined;
  return UNCAUGHT.test(stderr) ? "crashed" : undefined;
}

/** A testlib interactor is called and read in the same way, but writes OUTPUT. */
export const testlib: Convention = {
  args: () => [INPUT, OUTPUT, ANSWER],
  read(ending, scores = "fraction"): Reading {
    const { exitCode, stderr: words } = ending;
    const { points, part } = STATUS_LINE.exec(words)?.groups ?? {};
    // `_pc(n)` exits with n, which may be any other status.
    if (part !== undefined && exitCode === Number(part) % 256)
      return { status: "scored", score: { text: part, scale: scores === "fraction" ? 100 : scores }, words };
    if (exitCode === POINTS) return { status: "scored", score: { text: points ?? "", scale: scores }, words };
    return { status: hiddenFault(ending) ?? STATUSES.get(exitCode) ?? "unknown", words };
  },
};

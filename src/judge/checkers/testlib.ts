import { ANSWER, type CheckerOutcome, type Convention, type Ending, INPUT, OUTPUT } from "./convention.js";

const POINTS = 7;
const STATUSES = new Map<number | undefined, CheckerOutcome["status"]>([
  [0, "accepted"],
  [1, "rejected"],
  [2, "rejected"],
  [3, "failed"],
  [4, "rejected"],
  [8, "rejected"],
]);

/** What testlib writes before its message, by exit status. */
const WORDS = new Map<number | undefined, RegExp>([
  [0, /(?<![A-Za-z])ok(?= |$)/m],
  [1, /wrong answer/],
  [2, /wrong output format/],
  [3, /FAIL/],
  [4, /wrong output format/],
  [8, /unexpected eof/],
]);
const GIVES_POINTS = /points -?[\d.]/;

/** Only the first such line counts, since what follows it may quote the judged output. */
const STATUS_LINE =
  /^(?:ok|wrong answer|wrong output format|unexpected eof|(?<failed>FAIL)|points \S+|partially correct \(\d+\))(?= |$)/m;
/** How Python, Java and Node report an uncaught exception. They then exit with 1, as for a wrong answer. */
const UNCAUGHT = /^(?:Traceback \(most recent call last\)|Exception in thread |Node\.js v\d)/m;

/** Debugging text may speak of points too, but on earlier lines, and the message follows on the same one. */
function placeOfPoints(stderr: string): number {
  const line = stderr.split("\n").findLast((text) => GIVES_POINTS.test(text));
  if (line === undefined) return -1;
  const whole = line.search(new RegExp(`(?<![A-Za-z])${GIVES_POINTS.source}`));
  return stderr.lastIndexOf(line) + (whole < 0 ? line.search(GIVES_POINTS) : whole);
}

/** Stderr from the words that fit the exit status. Debugging text may come first, even on the same line. */
export function verdictIn({ exitCode, stderr }: Ending): string | undefined {
  const words = WORDS.get(exitCode);
  const usual = exitCode === POINTS ? placeOfPoints(stderr) : words ? stderr.search(words) : -1;
  // `_pc(n)` exits with n, which may be any other status.
  const partly = [...stderr.matchAll(/partially correct \((\d+)\)/g)].find(
    ([, part]) => Number(part) % 256 === exitCode,
  );
  // What follows a verdict may quote the judged output, though nobody gains by passing for `_pc(0)`.
  const isPartly = partly && (usual < 0 || partly.index < usual || exitCode === 0);
  const start = isPartly ? partly.index : usual;
  return start < 0 ? undefined : stderr.slice(start);
}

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
  read(ending, scores = "fraction"): CheckerOutcome {
    const { exitCode, stderr: words } = ending;
    const [, points, part] =
      /^(?:points (\S+)|partially correct \((\d+)\))/.exec(verdictIn(ending) ?? "") ?? [];
    if (part !== undefined)
      return { status: "scored", score: { text: part, scale: scores === "fraction" ? 100 : scores }, words };
    if (exitCode === POINTS) return { status: "scored", score: { text: points ?? "", scale: scores }, words };
    return { status: hiddenFault(ending) ?? STATUSES.get(exitCode) ?? "unknown", words };
  },
};

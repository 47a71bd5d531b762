import { unsupported } from "../../packages/settings.js";
import { SECRET_GROUP } from "../../rules/problems/package-files.js";
import { badSetting, pointsOf } from "../defaults.js";
import { type Subtask, totalOf } from "../subtasks.js";
import type { CaseFacts } from "./checkers.js";
import type { DmojCase, DmojConfig, DmojEntry } from "./config.js";

/** With all that it inherits. */
export type PlacedCase = Omit<DmojCase, "points"> & CaseFacts;

export interface Batch extends Omit<Subtask, "tests"> {
  readonly cases: readonly PlacedCase[];
}

interface Run {
  /** From 1, or 0 for cases in a row that are in no batch. */
  readonly batch: number;
  readonly dependencies: readonly number[];
  readonly cases: PlacedCase[];
}

/** Pretests come first. One that is in no batch is worth nothing. */
function runsOf(config: DmojConfig, entries: readonly DmojEntry[], file: string): Run[] {
  const pretests = config.pretest_test_cases.map((entry) =>
    entry.batched ? entry : { ...entry, points: "0" },
  );
  const runs: Run[] = [];
  let batches = 0;
  // DMOJ numbers the pretests after the others.
  const countOf = (list: readonly DmojEntry[]): number =>
    list.reduce((count, { batched }) => count + (batched?.length ?? 1), 0);
  const [main, all] = [countOf(entries), countOf([...pretests, ...entries])];
  let seen = 0;
  for (const { batched, dependencies = [], ...entry } of [...pretests, ...entries]) {
    const batch = batched ? ++batches : 0;
    const cases = (batched ?? [{}]).map((own, index, { length }): PlacedCase => {
      const merged = { ...config, ...entry, ...own };
      const points = pointsOf(file, "points", merged.points) ?? 1;
      return { ...merged, points, batch, position: (main + seen++) % all, whole: index < length - 1 };
    });
    const last = runs.at(-1);
    const joins = !batched && last?.batch === 0 && !last.cases[0]?.points === !cases[0]?.points;
    if (joins) last.cases.push(...cases);
    else runs.push({ batch, dependencies: batched ? dependencies : [], cases });
  }
  return runs;
}

/** A batch scores its worst case. Whoever fails a case of no points gets nothing for any later one. */
export function batchesOf(config: DmojConfig, entries: readonly DmojEntry[], file: string): Batch[] {
  const runs = runsOf(config, entries, file);
  let gate: string[] = [];
  let loose = 0;
  return runs.map(({ batch, dependencies, cases }, index): Batch => {
    const worths = new Set(cases.map(({ points }) => points));
    if (batch && worths.size > 1) throw unsupported(file, `batched: points: ${[...worths].join(", ")}`);
    const other = dependencies.find((number) => !Number.isInteger(number) || number < 1 || number >= batch);
    if (other !== undefined) throw badSetting({ file, name: "dependencies", value: String(other) });
    const points = batch ? (cases[0]?.points ?? 0) : totalOf(cases);
    const isGate = points === 0 && cases.length > 0;
    // Being skipped is no failure there, but here it would stop all that follow.
    if (isGate && dependencies.length > 0 && index < runs.length - 1)
      throw unsupported(file, "points: 0 + dependencies");
    const own = batch ? `batch${batch}` : `cases${++loose}`;
    const name = runs.length === 1 ? SECRET_GROUP : own;
    const requires = [...gate, ...dependencies.map((number) => `batch${number}`)];
    if (isGate) gate = [name];
    // Under `linecount`, an output that is partly right has not passed.
    const passesInPart = cases.every(({ checker }) => checker?.name !== "linecount");
    const aggregation = batch || isGate ? "min" : "sum";
    return { name, points, aggregation, ...(passesInPart && { metBy: "accepted" }), requires, cases };
  });
}

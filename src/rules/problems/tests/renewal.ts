import type { Message } from "../../message.js";
import type { Digest, TestCase } from "../problem.js";
import type { Move, TestEdits } from "./edits.js";
import { testNamer } from "./names.js";

/** What a new release's programs make of a test that was added or moved. Without a group, it is illegal. */
export interface Fate {
  readonly test: Move;
  readonly group?: string;
  readonly answer?: Digest;
}

export interface Renewal {
  readonly fates: readonly Fate[];
  readonly notes: readonly Message[];
}

/** The edits may have changed while their fates were found, so a test without one stays as it is. */
export function renewed(edits: TestEdits, { fates }: Renewal): TestEdits {
  if (fates.length === 0) return edits;
  const key = ({ input, group }: Move): string => `${input} ${group}`;
  const known = new Map(fates.map((fate) => [key(fate.test), fate]));
  const added: TestCase[] = [];
  const setAside: TestCase[] = [];
  const nameOf = testNamer(edits.added);
  for (const test of [...edits.added, ...(edits.setAside ?? [])]) {
    const wasAside = edits.setAside?.includes(test);
    const { group, answer = test.answer }: Omit<Fate, "test"> =
      known.get(key(test)) ?? (wasAside ? {} : test);
    if (group === undefined) setAside.push(test);
    else added.push({ ...test, name: wasAside ? nameOf(test.name) : test.name, group, answer });
  }
  const moved = edits.moved.map((move) => ({ ...move, group: known.get(key(move))?.group ?? move.group }));
  return { ...edits, added, moved, setAside: setAside.length > 0 ? setAside : undefined };
}

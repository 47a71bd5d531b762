// How DMOJ finds the cases of a problem that lists none, by the names in its archive.
import { runInNewContext } from "node:vm";
import { naturally } from "../../rules/natural-order.js";
import type { Refusal } from "../../rules/refusal.js";
import { badSetting, missingSetting } from "../defaults.js";
import type { DmojCase, DmojConfig, DmojEntry } from "./config.js";

type Position = Readonly<Partial<Record<"batch" | "case", string>>>;

const MATCHING_MS = 2000;
/** The last number of a name is its case. One before it, which no letter leads into, is its batch. */
const NUMBERS = String.raw`.*?(?:(?:^|\W)(?<batch>\d+)[^\d\s]+)?(?<case>\d+)[^\d\s]*$`;
const SIDES = [
  ["in", "input_format"],
  ["out", "output_format"],
] as const;

/** The pattern is Python's. It gets a time limit, since one can take for ever. */
function positionsOf(names: readonly string[], written: string, refusal: Refusal): (Position | undefined)[] {
  try {
    const source = written.replaceAll("(?P<", "(?<").replace(/\(\?P=(\w+)\)/g, "\\k<$1>");
    const pattern = new RegExp(`^(?:${source.replaceAll("\\Z", "$").replaceAll("\\A", "^")})`, "i");
    const matching = "names.map((name) => pattern.exec(name)).map((match) => match && { ...match.groups })";
    return runInNewContext(matching, { names, pattern }, { timeout: MATCHING_MS });
  } catch {
    throw refusal;
  }
}

const isNumber = (id: string): boolean => /^\d+$/.test(id);
const plainId = (id: string): string => (isNumber(id) ? id.replace(/^0+(?=\d)/, "") : id);

/** Words come before numbers. */
function inOrder<Value>(map: ReadonlyMap<string, Value>): [string, Value][] {
  return [...map].sort(([one], [other]) => {
    if (isNumber(one) && isNumber(other)) return naturally(one, other);
    return Number(isNumber(one)) - Number(isNumber(other)) || (one < other ? -1 : 1);
  });
}

export function matchedCases(names: readonly string[], { formats }: DmojConfig, file: string): DmojEntry[] {
  const groups = new Map<string, Map<string, DmojCase>>();
  const batches = new Set<string>();
  for (const [side, key] of SIDES) {
    const value = formats?.[key] ?? String.raw`(?=${side}|.*\.${side})${NUMBERS}`;
    const refusal = badSetting({ file, name: key, value });
    for (const [index, position] of positionsOf(names, value, refusal).entries()) {
      if (!position) continue;
      if (position.case === undefined) throw refusal;
      const [id, batch] = [plainId(position.case), plainId(position.batch ?? position.case)];
      if (position.batch !== undefined) batches.add(batch);
      const cases = groups.get(batch) ?? new Map<string, DmojCase>();
      groups.set(batch, cases.set(id, { ...cases.get(id), [side]: names[index] }));
    }
  }
  if (groups.size === 0) throw missingSetting(file, "test_cases");
  const points = formats?.case_points ?? [];
  if (points.length > 0 && points.length < groups.size)
    throw badSetting({ file, name: "case_points", value: points.join(", ") });
  return inOrder(groups).map(([id, members], index) => {
    const cases = inOrder(members).map(([, one]) => one);
    return {
      ...(batches.has(id) ? { batched: cases } : cases[0]),
      ...(points[index] && { points: points[index] }),
    };
  });
}

import { type Message, message } from "../../message.js";

/** How near some inputs come to one bound of a named value. */
export interface Reach {
  readonly name: string;
  readonly side: "min" | "max";
  /** Null if it was not always the same, as it depends on other values. */
  readonly bound: number | null;
  readonly nearest: number;
  /** Some legal input is known to have the value at this bound. */
  readonly attainable: boolean;
}

/** A fixed limit that a legal input can reach, but no test does: of the problem, or tightened by a group. */
export interface Gap extends Pick<Reach, "name" | "side" | "nearest"> {
  readonly bound: number;
  readonly group?: string;
}

export function sameLimit(one: Pick<Reach, "name" | "side">): (other: Reach) => boolean {
  return ({ name, side }) => name === one.name && side === one.side;
}

/** One Reach for each bound. */
export function combined(reaches: readonly Reach[]): Reach[] {
  const byLimit = new Map<string, Reach>();
  for (const reach of reaches) {
    const key = `${reach.side} ${reach.name}`;
    const known = byLimit.get(key) ?? reach;
    byLimit.set(key, {
      ...reach,
      bound: known.bound === reach.bound ? reach.bound : null,
      nearest: Math[reach.side](known.nearest, reach.nearest),
      attainable: known.attainable || reach.attainable,
    });
  }
  return [...byLimit.values()];
}

/** Further inputs, the `witnesses`, show which of the tests' unreached bounds are fixed and attainable. */
export function gapsOf(tests: readonly Reach[], witnesses: readonly Reach[]): Gap[] {
  const all = combined([...tests, ...witnesses]);
  return tests.flatMap((reach) => {
    const { bound = null, attainable } = all.find(sameLimit(reach)) ?? {};
    const { name, side, nearest } = reach;
    return bound !== null && attainable && nearest !== bound ? { name, side, bound, nearest } : [];
  });
}

export function gapMessage({ name, side, bound, nearest, group }: Gap): Message {
  const values = { name, bound: String(bound), nearest: String(nearest) };
  const gap = message(side === "min" ? "harden.limits.min" : "harden.limits.max", values);
  return group === undefined ? gap : message("harden.limits.inGroup", { group, gap });
}

import type { Budget } from "./fault.js";
import type { Regex } from "./read-regex.js";

/** Places in the input, rising and each once. */
type Places = readonly number[];

const rising = (places: Iterable<number>): Places => [...places].sort((one, other) => one - other);

/**
 * Where the longest match from `start` ends. JavaScript's own expressions take the first match and may
 * backtrack for ever; this follows every way at once.
 */
export function longestMatch(
  regex: Regex,
  input: Uint8Array,
  start: number,
  budget: Budget,
): number | undefined {
  function runs(has: Uint8Array, min: number, max: number, from: Places): Places {
    const ends: number[] = [];
    let reach = 0;
    for (const place of from) {
      const known = Math.max(reach, place);
      for (reach = known; reach - place < max && reach < input.length && has[input[reach]!]; ) reach++;
      for (let end = Math.max(place + min, (ends.at(-1) ?? -1) + 1); end <= reach; end++) ends.push(end);
      budget.spend(reach - known);
    }
    return ends;
  }

  function rounds(of: Regex, min: number, max: number, from: Places): Places {
    let front = from;
    for (let round = 0; round < min && front.length > 0; round++) front = after(of, front);
    const seen = new Set(front);
    for (let round = min; round < max && front.length > 0; round++) {
      front = after(of, front).filter((place) => !seen.has(place));
      budget.spend(8 * front.length);
      for (const place of front) seen.add(place);
    }
    return rising(seen);
  }

  function after(part: Regex, from: Places): Places {
    budget.spend(4 + from.length);
    switch (part.kind) {
      case "set":
        return runs(part.has, 1, 1, from);
      case "start":
      case "end":
        return from.filter((place) => place === (part.kind === "start" ? start : input.length));
      case "row":
        return part.parts.reduce((places, next) => (places.length > 0 ? after(next, places) : places), from);
      case "either": {
        const ends = part.parts.flatMap((one) => after(one, from));
        budget.spend(8 * ends.length);
        return ends.length > 1 ? rising(new Set(ends)) : ends;
      }
      case "repeat":
        return part.of.kind === "set"
          ? runs(part.of.has, part.min, part.max, from)
          : rounds(part.of, part.min, part.max, from);
    }
  }

  return after(regex, [start]).at(-1);
}

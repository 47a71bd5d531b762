import { Refusal } from "../../../rules/refusal.js";
import { parseShape } from "../../input/parse.js";
import { isOpen, type Pattern, type Values } from "../../model.js";
import { outlineOf } from "../../outline.js";
import { draftOf } from "./draft.js";
import type { Fit } from "./fit.js";
import { type Shape, searchShape } from "./search.js";
import { Sheet, type View } from "./sheet.js";
import { isUnstated } from "./steps.js";

const WORK = 3_000_000;
const WORK_PER_LINE = 15;
const LOOSE_PRICE = 6;
const STRAY_PRICE = 12;
const MOST_BYTES_AS_TOKENS = 4_000_000;

export function tryParse(draft: Pattern, bytes: Uint8Array): Values | undefined {
  try {
    return parseShape(draft, bytes);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Without line breaks, a list that runs to the end of its line or of the input would swallow anything. */
export function loosened(draft: Pattern): Pattern | undefined {
  const needsLines = [...outlineOf(draft).columns.values()].some(({ type, loops }) => {
    const isEndless = loops.some(({ kind, count }) => kind === "list" && isOpen(count) && !count.until);
    return isEndless || type.kind === "text";
  });
  const isBag = draft.items.some(
    (item) => item.kind === "repeat" && isOpen(item.count) && !item.count.until && item.items.length === 1,
  );
  return needsLines || isBag || draft.loose ? undefined : { ...draft, loose: true };
}

function leavesDoubt({ step, vague, layout }: Fit): boolean {
  return vague || layout?.kind === "text" || (step.kind === "rows" && isUnstated(step.count) && step.id > 0);
}

/** Parts of the tests, of which some lack any one test, and one has only the smallest. */
function partsOf<One>(all: readonly One[]): One[][] {
  const thirds = [0, 1, 2].map((turn) => all.filter((_, at) => at % 3 !== turn));
  const parts = all.length < 3 ? all.map((one) => [one]) : [...thirds, all.slice(0, 2), all.slice(-2)];
  return all.length < 2 ? [] : parts;
}

/**
 * The draft of the simplest pattern for these tests, the smallest first. If tidy lines do not explain
 * them, it tries counting blank lines, ignoring line breaks, and leaving out up to `strays` tests.
 */
export function findDraft(tests: readonly Buffer[], strays: number): Pattern | undefined {
  const sheetsOf = (view: View, all = tests): Sheet[] => all.map((bytes) => new Sheet(bytes, view));
  let best: Pattern | undefined;
  let limit = Number.POSITIVE_INFINITY;

  function search(sheets: readonly Sheet[], share: number, surcharge: number): Shape | undefined {
    const left = share * (WORK + WORK_PER_LINE * sheets.reduce((sum, { length }) => sum + length, 0));
    return searchShape(sheets, { left }, limit - surcharge);
  }

  function offer(draft: Pattern | undefined, price: number): void {
    if (!draft || price >= limit) return;
    const failures = tests.filter((bytes) => !tryParse(draft, bytes)).length;
    if (failures <= strays && price + STRAY_PRICE * failures < limit)
      [best, limit] = [draft, price + STRAY_PRICE * failures];
  }

  const sheets = sheetsOf("lines");
  const tidy = search(sheets, 1, 0);
  if (tidy) offer(draftOf(tidy, false), tidy.price);
  if (best && !tidy?.fits.some(leavesDoubt)) return best;

  const spaced = sheetsOf("blanks");
  if (spaced.some(({ length }, at) => length > sheets[at]!.length)) {
    const shape = search(spaced, 0.3, 2);
    if (shape) offer(draftOf(shape, false), shape.price + 2);
  }
  for (const part of partsOf(sheets)) {
    const shape = search(part, 0.15, LOOSE_PRICE);
    if (!shape || shape.fits.some(leavesDoubt)) continue;
    const draft = draftOf(shape, false);
    for (const one of [draft, loosened(draft)]) offer(one, shape.price + LOOSE_PRICE);
  }
  const small = tests.filter(({ length }) => length <= MOST_BYTES_AS_TOKENS).slice(0, 12);
  const wrapped = small.length > 0 && search(sheetsOf("tokens", small), 1, 2 * LOOSE_PRICE);
  if (wrapped && !wrapped.fits.some(({ vague }) => vague))
    offer(draftOf(wrapped, true), wrapped.price + 2 * LOOSE_PRICE);
  return best;
}

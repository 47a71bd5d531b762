import pLimit from "p-limit";
import { type Message, message } from "../../../rules/message.js";
import type { OnProgress } from "../../../rules/progress.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Site } from "../../site.js";

/** How long a batch goes on after a program has failed, as one that hangs may do so on every input. */
const PATIENCE_MS = 60_000;

/** One message to a line. Halving keeps the nesting shallow for thousands of them. */
export function lines(first: Message, rest: readonly Message[]): Message {
  const half = Math.floor(rest.length / 2);
  const middle = rest[half];
  if (!middle) return first;
  return message("tests.lines", {
    first: lines(first, rest.slice(0, half)),
    second: lines(middle, rest.slice(half + 1)),
  });
}

/** The data itself is at fault, not the way that it was asked for. */
export class FaultyTests extends Refusal {
  constructor(reasons: Message) {
    super("invalid", reasons.key, reasons.values);
  }
}

/** What a problem's own program says when it crashes or runs over a limit. Other inputs may fare better. */
const PROGRAM_FAULTS = [
  "package.job.threw",
  "package.job.hung",
  "package.job.outOfMemory",
  "jury.outOfMemory",
  "jury.printedTooMuch",
];

function isProgramFault(reason: Message): boolean {
  const inner = reason.key === "package.inFile" ? reason.values?.reason : undefined;
  return typeof inner === "object" && "key" in inner
    ? isProgramFault(inner as Message)
    : PROGRAM_FAULTS.includes(reason.key);
}

/** Whether an author can put it right, by mending an input or one of the problem's programs. */
export function isAuthorsFault(error: unknown): error is Refusal {
  return error instanceof Refusal && (error.code === "invalid" || isProgramFault(error.reason));
}

/** Checks every item, and refuses them all, with each fault on a line, if any is invalid. */
export async function checkAll<Item, Checked>(
  site: Site,
  items: readonly Item[],
  check: (item: Item) => Promise<Checked>,
  { onProgress, skipped = [] }: { onProgress?: OnProgress; skipped?: readonly Message[] } = {},
): Promise<Checked[]> {
  const checked: Checked[] = [];
  const faults: Message[] = [];
  const breakdowns: unknown[] = [];
  let done = 0;
  let giveUpAt = Number.POSITIVE_INFINITY;
  onProgress?.(done, items.length);
  // No more than there are threads, so that a student's job never waits behind a whole batch.
  await pLimit(site.pool.workers).map(items, async (item, index) => {
    if (breakdowns.length > 0 || performance.now() > giveUpAt) return;
    try {
      checked[index] = await check(item);
    } catch (error) {
      if (isAuthorsFault(error)) {
        faults[index] = error.reason;
        if (error.code !== "invalid") giveUpAt = Math.min(giveUpAt, performance.now() + PATIENCE_MS);
      } else breakdowns.push(error);
    }
    onProgress?.(++done, items.length);
  });
  if (breakdowns.length > 0) throw breakdowns[0];

  const distinct = new Map(faults.filter(Boolean).map((fault) => [JSON.stringify(fault), fault]));
  const [first, ...others] = distinct.values();
  if (!first) return checked;
  const rest = [...others, ...skipped];
  const alone = items.length === 1 && rest.length === 0;
  throw new FaultyTests(alone ? first : lines(message("tests.error.batch"), [first, ...rest]));
}

import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { FEED_LIMITS } from "../rules/contests/record.js";
import { Refusal } from "../rules/refusal.js";
import { forEachLine } from "./lines.js";
import { type FeedObject, id, type Kind, OBJECTS } from "./objects.js";

const EVENT = z.object({
  type: z.string().trim().toLowerCase(),
  op: z.string().nullish(),
  id: z.unknown().optional(),
  data: z.unknown().optional(),
});
type FeedEvent = z.output<typeof EVENT>;

const IDENTIFIED = z.object({ id });
/** Most of a big feed, and of no use to standings. */
const TEST_RUN = /^\{\s*"type"\s*:\s*"runs".*\}$/;

function eventOf(text: string): FeedEvent | undefined {
  try {
    return EVENT.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

function entryOf(type: Kind, data: unknown, line: number): object | Refusal {
  const parsed = OBJECTS[type].safeParse(data);
  if (parsed.success) return { ...parsed.data, line };
  const field = String(parsed.error.issues[0]?.path[0] ?? "data");
  const value = field === "data" ? data : (data as Record<string, unknown>)[field];
  if (value === undefined) return new Refusal("invalid", "feed.error.missingField", { line, type, field });
  const shown = typeof value === "object" && value ? "{…}" : JSON.stringify(value).slice(0, 60);
  return new Refusal("invalid", "feed.error.badField", { line, type, field, value: shown });
}

/** What is left when a feed's events have been applied in turn. */
export class Replay {
  /** The last line, if it stops in the middle of an event. */
  cutOffAt?: number;
  /** A faulty object is held as its refusal, since a later event may mend or delete it. */
  readonly #collections = new Map(Object.keys(OBJECTS).map((kind) => [kind, new Map<string, object>()]));

  static async of(chunks: AsyncIterable<Buffer>): Promise<Replay> {
    const replay = new Replay();
    await forEachLine(chunks, (bytes, line) => replay.#read(bytes, line));
    return replay;
  }

  /** In order of first appearance. */
  all<K extends Kind>(kind: K): FeedObject<K>[] {
    const entries = [...(this.#collections.get(kind)?.values() ?? [])];
    const fault = entries.find((entry) => entry instanceof Refusal);
    if (fault) throw fault;
    return entries as FeedObject<K>[];
  }

  #read(bytes: Buffer, line: number): void {
    const text = bytes.toString().trim();
    if (text === "") return;
    if (this.cutOffAt) throw new Refusal("invalid", "feed.error.notEvent", { line: this.cutOffAt });
    if (TEST_RUN.test(text)) return;
    const event = eventOf(text);
    if (!event) {
      if (!text.startsWith("{") || line === 1) throw new Refusal("invalid", "feed.error.notEvent", { line });
      this.cutOffAt = line;
      return;
    }
    const kind = (event.type === "contests" ? "contest" : event.type) as Kind;
    const collection = this.#collections.get(kind);
    if (!collection) return;
    if (!isUtf8(bytes)) throw new Refusal("invalid", "feed.error.notUtf8", { line });
    apply(collection, kind, event, line);
    let objects = 0;
    for (const { size } of this.#collections.values()) objects += size;
    if (objects > FEED_LIMITS.objects)
      throw new Refusal("too_large", "feed.error.tooMany", { line, most: FEED_LIMITS.objects });
  }
}

function apply(collection: Map<string, object>, kind: Kind, event: FeedEvent, line: number): void {
  const { op, data } = event;
  const keyOf = (object: unknown): string => {
    if (kind === "contest" || kind === "state") return kind;
    const key = IDENTIFIED.safeParse(object).data?.id;
    if (key === undefined)
      throw new Refusal("invalid", "feed.error.missingField", { line, type: kind, field: "id" });
    return key;
  };
  // In the form with `op`, the event's own id only numbers the events.
  if (op === "delete") collection.delete(keyOf(data));
  else if (data === null) collection.delete(keyOf(event));
  else {
    if (Array.isArray(data)) collection.clear();
    for (const object of [data].flat()) collection.set(keyOf(object), entryOf(kind, object, line));
  }
}

import { waitingInOrder } from "../../store/judging/queue.js";
import type { Site } from "../site.js";

/** A longer line is dearer to read, so it is kept longer: its share of the server's time stays the same. */
const KEPT_MS_PER_JOB = 0.2;

interface Line {
  readonly readAt: number;
  readonly places: ReadonlyMap<number, number>;
}

const lines = new WeakMap<Site, Line>();

function readLine(site: Site, readAt: number): Line {
  const places = new Map<number, number>();
  for (const lane of ["answers", "programs"] as const) {
    for (const [index, id] of waitingInOrder(site.db, lane, readAt).entries())
      if (!places.has(id)) places.set(id, index + 1);
  }
  const line = { readAt, places };
  lines.set(site, line);
  return line;
}

/** 1 is next. Everyone who asks shares one reading of the queue, which may lack the very newest. */
export function placeInQueue(site: Site, submissionId: number): number | undefined {
  const now = site.now();
  const line = lines.get(site);
  const isFresh = line && Math.abs(now - line.readAt) < Math.floor(line.places.size * KEPT_MS_PER_JOB);
  return (isFresh ? line : readLine(site, now)).places.get(submissionId);
}

import { waitingInOrder } from "../../store/judging/queue.js";
import type { Site } from "../site.js";

/** A longer line is dearer to read, so it is kept longer: its share of the server's time stays the same. */
const KEPT_MS_PER_JOB = 0.2;

/** 1 is next. Everyone who asks shares one reading of the queue, which may lack the very newest. */
export function placeInQueue(site: Site, submissionId: number): number | undefined {
  const now = site.now();
  const { queue } = site.caches;
  if (Math.abs(now - queue.readAt) >= Math.floor(queue.places.size * KEPT_MS_PER_JOB)) {
    queue.places.clear();
    for (const lane of ["answers", "programs"] as const) {
      for (const [index, id] of waitingInOrder(site.db, lane, now).entries())
        if (!queue.places.has(id)) queue.places.set(id, index + 1);
    }
    queue.readAt = now;
  }
  return queue.places.get(submissionId);
}

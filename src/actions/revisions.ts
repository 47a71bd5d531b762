import { digestOf } from "../blobs/blobs.js";
import { Refusal } from "../rules/refusal.js";

export interface Based {
  /** Of the record as its author read it. Without one, whatever is there is overwritten. */
  readonly revision?: string;
}

/** Each form's part of a record has its own, so that two people can work on different parts at once. */
export function revisionOf(part: unknown): string {
  return digestOf(JSON.stringify([part])).slice(0, 16);
}

export const OVERTAKEN = "edit.error.overtaken";

export function demandRevision({ revision }: Based, part: unknown): void {
  if (revision !== undefined && revision !== revisionOf(part)) throw new Refusal("conflict", OVERTAKEN);
}

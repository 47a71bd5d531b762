/** How often a worker announces itself. */
export const BEAT_MS = 2000;
/** A worker, or a job of one, that goes unmentioned for this many beats is given up. */
export const SILENT_BEATS = 7;

/** The judge went silent, which says nothing about the job. */
export class JudgeLost extends Error {}

import { MIB } from "../limits.js";
import type { ContestSettings, Participant } from "./contest.js";
import type { Run } from "./run.js";

/** What one event feed may hold. `objects` are those that standings need, so test runs do not count. */
export const FEED_LIMITS = { bytes: 1024 * MIB, lineBytes: 64 * MIB, objects: 1_000_000 };

export interface RecordedProblem {
  readonly label: string;
  readonly title: string;
}

export type RecordedTeam = Pick<Participant, "key" | "name" | "organization" | "unranked" | "extraMs">;

export interface RecordedRun extends Pick<Run, "elapsedMs" | "verdict" | "score" | "groupScores"> {
  /** Places in the record's lists. */
  readonly team: number;
  readonly problem: number;
  readonly language: string | null;
}

/** A contest with all that its standings come from, and nothing of the site that held it. */
export interface ContestRecord {
  readonly settings: Pick<
    ContestSettings,
    "title" | "scoring" | "startsAt" | "endsAt" | "freezesAt" | "penaltyMinutes"
  >;
  readonly problems: readonly RecordedProblem[];
  readonly teams: readonly RecordedTeam[];
  /** In the order of submission. */
  readonly runs: readonly RecordedRun[];
}

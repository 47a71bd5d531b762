import type { Contest, Participant } from "./contest.js";

export type Phase = "upcoming" | "running" | "ended";

/** It holds its start but not its end. */
export interface Window {
  readonly startsAt: number;
  readonly endsAt: number;
}

/** When a participant may submit. Without one, from the start until the last contestant has finished. */
export function windowOf(contest: Contest, participant?: Participant): Window {
  if (!participant) return { startsAt: contest.startsAt, endsAt: contest.overAt };
  const startsAt = participant.virtualStart ?? contest.startsAt;
  return { startsAt, endsAt: startsAt + contest.endsAt - contest.startsAt + participant.extraMs };
}

export function phaseAt({ startsAt, endsAt }: Window, now: number): Phase {
  if (now < startsAt) return "upcoming";
  return now < endsAt ? "running" : "ended";
}

/** The time on the contest's clock from which results are kept from the public, while they are. */
export function frozenFromMs({ startsAt, freezesAt, thawedAt }: Contest): number | undefined {
  return freezesAt === null || thawedAt !== null ? undefined : freezesAt - startsAt;
}

/** It is over for every contestant, and no freeze is left. */
export function resultsAreOut(contest: Contest, now: number): boolean {
  return now >= contest.overAt && frozenFromMs(contest) === undefined;
}

import { MINUTE_MS } from "../durations.js";
import { type Message, message } from "../message.js";
import { Refusal, TooSoon } from "../refusal.js";
import type { Contest, Participant } from "./contest.js";
import { windowOf } from "./phase.js";

export const LONGEST_CLARIFICATION = 2000;
const QUESTIONS_PER_PERIOD = 5;
const PERIOD_MS = 5 * MINUTE_MS;

export const STOCK_REPLIES = ["yes", "no", "readStatement", "noComment"] as const;

/** A question with its answer, or an announcement, which has no question. */
export interface Clarification {
  readonly id: number;
  /** A ContestProblem's id; null for a general one. */
  readonly problemId: number | null;
  readonly participantId: number | null;
  readonly question: string | null;
  readonly createdAt: number;
  /** A stock reply is a Message, so that each reader gets their language. */
  readonly answer: string | Message | null;
  readonly answeredAt: number | null;
  readonly public: boolean;
  /** How often it was answered. */
  readonly revision: number;
}

/** What staff say: a stock reply or their own words. */
export interface Wording {
  readonly text?: string;
  readonly reply?: (typeof STOCK_REPLIES)[number];
}

export function checkedText(typed: string): string {
  const text = typed.replaceAll(/\r\n?/g, "\n").trim();
  if (text === "") throw new Refusal("invalid", "clarification.error.empty");
  if (text.length > LONGEST_CLARIFICATION)
    throw new Refusal("too_large", "clarification.error.long", { most: LONGEST_CLARIFICATION });
  return text;
}

/** With no new words, the `standing` answer stays. */
export function answerOf({ text = "", reply }: Wording, standing: Clarification["answer"]): string | Message {
  const isBlank = text.trim() === "";
  if (!reply) return isBlank && standing !== null ? standing : checkedText(text);
  // The form comes filled in with the standing answer.
  if (!isBlank && checkedText(text) !== standing) throw new Refusal("invalid", "clarification.error.both");
  return message(`clarification.reply.${reply}`);
}

/** `askedAt` holds the times of one participant's questions, the latest first. */
export function refuseIfAskingTooOften(askedAt: readonly number[], now: number): void {
  const waitMs = (askedAt[QUESTIONS_PER_PERIOD - 1] ?? Number.NEGATIVE_INFINITY) + PERIOD_MS - now;
  if (waitMs > 0) throw new TooSoon("clarification.error.tooOften", Math.ceil(waitMs / 1000));
}

/** When something said at `time` reaches a participant: a virtual one hears it on their own clock, or at their end. */
export function arrivalOf(contest: Contest, participant: Participant, time: number): number {
  if (participant.virtualStart === null) return time;
  const { startsAt, endsAt } = windowOf(contest, participant);
  // What is said after they began is news, not part of the record.
  if (time >= startsAt) return time;
  return Math.min(endsAt, startsAt + Math.max(0, time - contest.startsAt));
}

import type { Help } from "../judging/help.js";
import { message } from "../message.js";
import { Refusal } from "../refusal.js";
import { checkedZone, parseTime } from "../times.js";
import type { Contest, ContestSettings } from "./contest.js";
import { FORMATS } from "./formats/index.js";
import { frozenFromMs } from "./phase.js";

export const CONTEST_LIMITS = {
  problems: 100,
  labelLength: 8,
  codeLength: 64,
  teamSize: 20,
  penaltyMinutes: 1440,
} as const;

type Times = Pick<ContestSettings, "startsAt" | "endsAt" | "freezesAt">;

/** Times as they were typed. One without an offset is read in `timeZone`. */
export interface TypedTimes {
  readonly startsAt?: string;
  readonly endsAt?: string;
  /** Null or blank for no freeze. */
  readonly freezesAt?: string | null;
  readonly timeZone?: string;
}

/** What is left out stays as it is. */
export interface SettingsChange
  extends Partial<Omit<ContestSettings, keyof TypedTimes | "help" | "languages">>,
    TypedTimes {
  readonly help?: Partial<Help>;
  /** Null or empty for every language. */
  readonly languages?: readonly string[] | null;
}

export function changedTimes(before: Partial<Times>, typed: TypedTimes): Times & { timeZone?: string } {
  const timeZone = typed.timeZone === undefined ? undefined : checkedZone(typed.timeZone);
  const read = (name: keyof Times): number =>
    (typed[name] === undefined ? before[name] : undefined) ??
    parseTime(typed[name] ?? "", timeZone, message(`contestSetup.field.${name}`));
  const [startsAt, endsAt] = [read("startsAt"), read("endsAt")];
  const freezes =
    typed.freezesAt === undefined ? typeof before.freezesAt === "number" : typed.freezesAt?.trim();
  const freezesAt = freezes ? read("freezesAt") : null;
  if (endsAt <= startsAt) throw new Refusal("invalid", "contestSetup.error.endFirst");
  if (freezesAt !== null && (freezesAt < startsAt || freezesAt > endsAt))
    throw new Refusal("invalid", "contestSetup.error.freezeOutside");
  return { startsAt, endsAt, freezesAt, timeZone };
}

export function checkedCount(name: "teamSize" | "penaltyMinutes", count: number, least: number): number {
  const most = CONTEST_LIMITS[name];
  if (Number.isInteger(count) && count >= least && count <= most) return count;
  throw new Refusal("invalid", "contestSetup.error.count", {
    field: message(`contestSetup.field.${name}`),
    least,
    most,
  });
}

/** When the submissions were made whose results a change of settings would give away, if it would. */
export function spanRevealed(
  before: Contest,
  after: Contest,
  now: number,
): { from: number; until: number } | undefined {
  const isBlind = ({ scoring, overAt }: Contest): boolean => FORMATS[scoring].hidesResults && now < overAt;
  const freezeOf = (contest: Contest): number => contest.startsAt + (frozenFromMs(contest) ?? Infinity);
  if (isBlind(after)) return undefined;
  if (isBlind(before)) return { from: 0, until: Infinity };
  const [from, until] = [freezeOf(before), freezeOf(after)];
  return from < until ? { from, until } : undefined;
}

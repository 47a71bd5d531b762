import { DEFAULT_HELP, type Help } from "../judging/help.js";
import { type Message, message } from "../message.js";
import { Refusal } from "../refusal.js";
import { parseTime } from "../times.js";
import type { AssignmentSettings } from "./course.js";
import { deadlinesOf } from "./deadlines.js";

export const DEFAULT_WEIGHT = 100;
export const MOST_ASSIGNED = 100;

export const DEFAULT_POLICY = {
  about: "",
  graceMinutes: 0,
  penaltyPerDay: 0,
  cutOffAt: null,
  tries: null,
  ways: "program",
  help: DEFAULT_HELP,
} as const;

const RANGES = {
  graceMinutes: { least: 0, most: 10_080, whole: true },
  penaltyPerDay: { least: 0, most: 100, whole: false },
  tries: { least: 1, most: 1000, whole: true },
  weight: { least: 0, most: 10_000, whole: false },
} as const;

type Times = "opensAt" | "dueAt" | "cutOffAt";
type Policy = Omit<AssignmentSettings, "slug" | "title" | "about">;

/** What is left out stays as it is. Times are as typed, and read in the course's zone unless they have an offset. */
export interface PolicyChange extends Partial<Omit<Policy, Times | "help">> {
  readonly opensAt?: string;
  readonly dueAt?: string;
  /** Null or blank takes no late work. */
  readonly cutOffAt?: string | null;
  readonly help?: Partial<Help>;
}

/** NaN unless it is a plain decimal, in digits of either width. */
export function typedNumber(typed: string): number {
  const text = typed.normalize("NFKC").trim();
  return /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
}

export function checkedNumber(
  name: keyof typeof RANGES,
  value: number,
  field: Message = message(`homework.field.${name}`),
): number {
  const { least, most, whole } = RANGES[name];
  if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
  throw new Refusal("invalid", whole ? "contestSetup.error.count" : "homework.error.number", {
    field,
    least,
    most,
  });
}

export function changedPolicy(
  before: Omit<Policy, "dueAt"> & Partial<Policy>,
  change: PolicyChange,
  zone: string,
): Policy {
  const read = (name: Times): number =>
    (change[name] === undefined ? before[name] : undefined) ??
    parseTime(change[name] ?? "", zone, message(`homework.field.${name}`));
  const cutsOff = change.cutOffAt === undefined ? before.cutOffAt !== null : change.cutOffAt?.trim();
  const { tries = before.tries } = change;
  const policy = {
    opensAt: read("opensAt"),
    dueAt: read("dueAt"),
    graceMinutes: checkedNumber("graceMinutes", change.graceMinutes ?? before.graceMinutes),
    penaltyPerDay: checkedNumber("penaltyPerDay", change.penaltyPerDay ?? before.penaltyPerDay),
    cutOffAt: cutsOff ? read("cutOffAt") : null,
    tries: tries === null ? null : checkedNumber("tries", tries),
    ways: change.ways ?? before.ways,
    help: { ...before.help, ...change.help },
  };
  if (policy.dueAt <= policy.opensAt) throw new Refusal("invalid", "homework.error.dueFirst");
  if (policy.cutOffAt !== null && policy.cutOffAt < deadlinesOf({ ...policy, cutOffAt: null }).lateAfter)
    throw new Refusal("invalid", "homework.error.cutOffFirst");
  if (policy.cutOffAt === null && policy.penaltyPerDay > 0)
    throw new Refusal("invalid", "homework.error.penaltyAlone");
  return policy;
}

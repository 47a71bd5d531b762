import type { Request } from "express";
import type { AssignmentChange } from "../../../actions/courses/homework/lifecycle.js";
import { DEFAULT_WEIGHT, MOST_ASSIGNED, typedNumber } from "../../../rules/courses/assignment-settings.js";
import type { AssignedProblem, AssignmentSettings } from "../../../rules/courses/course.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { clockTime } from "../../../rules/times.js";
import { field } from "../../forms.js";
import { postedHelp, postedRows, type Row, withSpareRows } from "../setting-fields.js";

const TIMES = ["opensAt", "dueAt", "cutOffAt"] as const;
const TEXTS = ["slug", "title", "about", ...TIMES, "graceMinutes", "penaltyPerDay", "tries", "ways"] as const;

/** What the fields hold, sound or not. A row's label is its weight. */
export interface AssignmentForm extends Readonly<Record<(typeof TEXTS)[number], string>> {
  readonly help: Readonly<Record<string, boolean>>;
  readonly rows: readonly Row[];
}

export function formOf(
  settings: AssignmentSettings,
  zone: string,
  problems: readonly AssignedProblem[] = [],
): AssignmentForm {
  const rows = problems.map(({ slug, weight }) => ({ slug, label: String(weight) }));
  return {
    ...settings,
    opensAt: clockTime(settings.opensAt, zone),
    dueAt: clockTime(settings.dueAt, zone),
    cutOffAt: settings.cutOffAt === null ? "" : clockTime(settings.cutOffAt, zone),
    graceMinutes: String(settings.graceMinutes),
    penaltyPerDay: String(settings.penaltyPerDay),
    tries: String(settings.tries ?? ""),
    rows: withSpareRows(rows, MOST_ASSIGNED),
  };
}

export function postedForm(request: Request): AssignmentForm {
  const texts = Object.fromEntries(TEXTS.map((name) => [name, field(request, name)]));
  return {
    ...(texts as Record<(typeof TEXTS)[number], string>),
    help: postedHelp(request),
    rows: postedRows(request),
  };
}

function numberIn(text: string): number | undefined {
  return text.trim() === "" ? undefined : typedNumber(text);
}

/** A time that is still as `shown` keeps its seconds, and its side of a clock change. */
export function changeOf({ rows, ...form }: AssignmentForm, shown?: AssignmentForm): AssignmentChange {
  const times = TIMES.map((name) => [name, shown?.[name] === form[name] ? undefined : form[name]]);
  return {
    ...form,
    ...Object.fromEntries(times),
    ways: WAYS.find((ways) => ways === form.ways),
    graceMinutes: numberIn(form.graceMinutes) ?? 0,
    penaltyPerDay: numberIn(form.penaltyPerDay.replace(/[%％]\s*$/, "")) ?? 0,
    tries: numberIn(form.tries) ?? null,
    problems: rows
      .filter(({ slug }) => slug.trim() !== "")
      .map(({ slug, label }) => ({ slug, weight: numberIn(label) ?? DEFAULT_WEIGHT })),
  };
}

import type { Request } from "express";
import type { ContestChange } from "../../../actions/contests/lifecycle.js";
import {
  type Contest,
  type ContestProblem,
  type ContestSettings,
  ENTRIES,
} from "../../../rules/contests/contest.js";
import { SCORINGS } from "../../../rules/contests/formats/index.js";
import { CONTEST_LIMITS } from "../../../rules/contests/settings.js";
import { letterAt } from "../../../rules/letters.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { clockTime } from "../../../rules/times.js";
import { field, fieldList } from "../../forms.js";
import { postedHelp, postedRows, type Row, withSpareRows } from "../setting-fields.js";

const TIMES = ["startsAt", "endsAt", "freezesAt"] as const;
const TEXTS = [
  "slug",
  "title",
  "about",
  "scoring",
  ...TIMES,
  "timeZone",
  "entry",
  "entryCode",
  "teamSize",
  "ways",
  "penaltyMinutes",
] as const;

/** What the fields hold, sound or not. */
export interface SettingsForm extends Readonly<Record<(typeof TEXTS)[number], string>> {
  readonly languages: readonly string[];
  readonly help: Readonly<Record<string, boolean>>;
  readonly practice: boolean;
  readonly rows: readonly Row[];
}

/** Unless the letters are `settled`, those that only follow the order are left blank, so that they go on following it. */
export function formOf(
  settings: ContestSettings & { readonly recorded?: boolean },
  problems: readonly ContestProblem[] = [],
  settled = false,
): SettingsForm {
  const shown = (time: number | null): string => (time === null ? "" : clockTime(time, settings.timeZone));
  const automatic = !settled && problems.every(({ label }, index) => label === letterAt(index));
  const rows = problems.map(({ label, slug }) => ({ label: automatic ? "" : label, slug: slug ?? "" }));
  return {
    ...settings,
    startsAt: shown(settings.startsAt),
    endsAt: shown(settings.endsAt),
    freezesAt: shown(settings.freezesAt),
    teamSize: String(settings.teamSize),
    penaltyMinutes: String(settings.penaltyMinutes),
    languages: settings.languages ?? [],
    rows: settings.recorded ? rows : withSpareRows(rows, CONTEST_LIMITS.problems),
  };
}

export function postedForm(request: Request): SettingsForm {
  const texts = Object.fromEntries(TEXTS.map((name) => [name, field(request, name)]));
  return {
    ...(texts as Record<(typeof TEXTS)[number], string>),
    languages: fieldList(request, "languages"),
    help: postedHelp(request),
    practice: field(request, "practice") !== "",
    rows: postedRows(request),
  };
}

export function changeOf(form: SettingsForm, before?: Contest): ContestChange {
  const shown = before && formOf(before);
  const isUntouched = (name: (typeof TIMES)[number]): boolean => shown?.[name] === form[name];
  // A new zone alone moves nothing. Beside an edited time, it is the zone of all that the form shows.
  const rereadsAll = shown?.timeZone !== form.timeZone && !TIMES.every(isUntouched);
  // An untouched time keeps its seconds, and its side of a clock change.
  const time = (name: (typeof TIMES)[number]): string | undefined =>
    isUntouched(name) && !rereadsAll ? undefined : form[name];
  const count = (text: string): number => (text.trim() === "" ? Number.NaN : Number(text.normalize("NFKC")));
  return {
    ...form,
    scoring: SCORINGS.find((scoring) => scoring === form.scoring),
    entry: ENTRIES.find((entry) => entry === form.entry),
    ways: WAYS.find((ways) => ways === form.ways),
    startsAt: time("startsAt"),
    endsAt: time("endsAt"),
    freezesAt: time("freezesAt"),
    teamSize: count(form.teamSize),
    penaltyMinutes: count(form.penaltyMinutes),
    problems: before?.recorded ? form.rows : form.rows.filter(({ slug }) => slug.trim() !== ""),
  };
}

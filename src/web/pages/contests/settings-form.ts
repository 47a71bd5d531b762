import type { ContestChange } from "../../../actions/contests/lifecycle.js";
import {
  CONTEST_LIMITS,
  type Contest,
  type ContestProblem,
  type ContestSettings,
  contestSettings,
} from "../../../rules/contests/contest.js";
import { letterAt } from "../../../rules/letters.js";
import { type Row, withSpareRows } from "../problem-picker.js";
import { changeOfForm, type Form, filledForm } from "../settings-form.js";

const TIMES = ["startsAt", "endsAt", "freezesAt"] as const;

export type SettingsForm = Form<typeof contestSettings> & { readonly rows: readonly Row[] };

/** Unless the letters are `settled`, those that only follow the order are left blank, so that they go on following it. */
export function formOf(
  settings: ContestSettings & { readonly recorded?: boolean },
  problems: readonly ContestProblem[] = [],
  settled = false,
): SettingsForm {
  const automatic = !settled && problems.every(({ label }, index) => label === letterAt(index));
  const rows = problems.map(({ label, slug }) => ({ label: automatic ? "" : label, slug: slug ?? "" }));
  return {
    ...filledForm(contestSettings, settings, settings.timeZone),
    rows: settings.recorded ? rows : withSpareRows(rows, CONTEST_LIMITS.problems),
  };
}

export function changeOf(form: SettingsForm, before?: Contest): ContestChange {
  const shown = before && formOf(before);
  // A new zone alone moves nothing. Beside an edited time, it is the zone of all that the form shows.
  const rereadsAll = shown?.timeZone !== form.timeZone && TIMES.some((name) => shown?.[name] !== form[name]);
  return {
    ...changeOfForm(contestSettings, form, rereadsAll ? undefined : shown),
    problems: before?.recorded ? form.rows : form.rows.filter(({ slug }) => slug.trim() !== ""),
  };
}

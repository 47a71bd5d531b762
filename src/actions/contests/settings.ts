import { randomInt } from "node:crypto";
import type { ContestSettings } from "../../rules/contests/contest.js";
import {
  CONTEST_LIMITS,
  changedTimes,
  checkedCount,
  type SettingsChange,
} from "../../rules/contests/settings.js";
import { Refusal } from "../../rules/refusal.js";
import { checkedMarkdown, checkedTitle } from "../problems/authoring/texts.js";
import { languageTableOf } from "../problems/install-packages.js";
import type { Site } from "../site.js";

type Earlier = Omit<ContestSettings, "startsAt" | "endsAt"> & Partial<ContestSettings>;

/** Reads the table of languages, so it comes before the transaction. */
export async function withKnownLanguages<Change extends SettingsChange>(
  site: Site,
  change: Change,
): Promise<Change> {
  if (!change.languages) return change;
  const known = (await languageTableOf(site)).map(({ id }) => id);
  const wanted = change.languages.map((id) => id.trim().toLowerCase());
  const language = wanted.find((id) => !known.includes(id));
  if (language !== undefined)
    throw new Refusal("invalid", "language.unknown", { language, known: known.join(", ") });
  return { ...change, languages: known.filter((id) => wanted.includes(id)) };
}

function checkedCode(typed: string, needed: boolean): string {
  const code = typed.trim();
  if (code.length > CONTEST_LIMITS.codeLength)
    throw new Refusal("invalid", "contestSetup.error.longCode", { most: CONTEST_LIMITS.codeLength });
  return code === "" && needed ? String(randomInt(10_000_000, 100_000_000)) : code;
}

/** The slug is the caller's to check. */
export function changedSettings(before: Earlier, change: SettingsChange): ContestSettings {
  const title = checkedTitle(change.title ?? before.title);
  const { timeZone = before.timeZone, ...times } = changedTimes(before, change);
  const { entry = before.entry, languages = before.languages } = change;
  return {
    slug: before.slug,
    title,
    about: checkedMarkdown(change.about ?? before.about),
    scoring: change.scoring ?? before.scoring,
    ...times,
    timeZone,
    entry,
    entryCode: checkedCode(change.entryCode ?? before.entryCode, entry === "code"),
    teamSize: checkedCount("teamSize", change.teamSize ?? before.teamSize, 1),
    ways: change.ways ?? before.ways,
    languages: languages?.length ? languages : undefined,
    help: { ...before.help, ...change.help },
    penaltyMinutes: checkedCount("penaltyMinutes", change.penaltyMinutes ?? before.penaltyMinutes, 0),
    practice: change.practice ?? before.practice,
  };
}

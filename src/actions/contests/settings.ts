import { randomInt } from "node:crypto";
import { CONTEST_LIMITS, type ContestSettings, contestSettings } from "../../rules/contests/contest.js";
import type { Change } from "../../rules/fields.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { changed } from "../../rules/settings.js";
import { checkedZone } from "../../rules/times.js";
import { checkedMarkdown, checkedTitle } from "../problems/authoring/texts.js";
import { languageTableOf } from "../problems/install-packages.js";
import type { Site } from "../site.js";

export type SettingsChange = Change<typeof contestSettings>;

/** Reads the table of languages, so it comes before the transaction. */
export async function withKnownLanguages<Wanted extends SettingsChange>(
  site: Site,
  change: Wanted,
): Promise<Wanted> {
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
export function changedSettings(before: Partial<ContestSettings>, change: SettingsChange): ContestSettings {
  const title = checkedTitle(change.title ?? before.title ?? "");
  const zone = change.timeZone === undefined ? undefined : checkedZone(change.timeZone);
  const after = changed(contestSettings, before, change, {
    zone,
    label: (name) => message(`contestSetup.field.${name}`),
  });
  const { startsAt, endsAt, freezesAt } = after;
  if (endsAt <= startsAt) throw new Refusal("invalid", "contestSetup.error.endFirst");
  if (freezesAt !== null && (freezesAt < startsAt || freezesAt > endsAt))
    throw new Refusal("invalid", "contestSetup.error.freezeOutside");
  return {
    ...after,
    title,
    about: checkedMarkdown(after.about),
    timeZone: zone ?? after.timeZone,
    entryCode: checkedCode(after.entryCode, after.entry === "code"),
    languages: after.languages?.length ? after.languages : undefined,
  };
}

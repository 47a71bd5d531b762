import { usernameKey } from "../accounts/usernames.js";
import { Refusal } from "../refusal.js";

export const PEOPLE_LIMITS = { name: 80, listLines: 5000, accounts: 500, extraMinutes: 24 * 60 } as const;

/** Two names with the same key would pass for each other in the standings. */
export function nameKey(name: string): string {
  return usernameKey(name.replace(/[\p{DI}\u2800]/gu, "")).replace(/\s+/g, " ");
}

/** A team's or an organization's name as it is stored and shown. */
export function checkedName(typed: string): string {
  const name = typed.normalize().trim().replace(/\s+/g, " ");
  const most = PEOPLE_LIMITS.name;
  if (nameKey(name) === "" || [...name].length > most || /[\p{Cc}\p{Bidi_Control}]/u.test(name))
    throw new Refusal("invalid", "people.error.name", { most });
  return name;
}

/** A line of a pasted list, numbered from 1. */
export interface PastedLine {
  readonly number: number;
  readonly text: string;
}

const SEPARATORS = /[\s,;|、，；"]+/;
const HEADING =
  /^(user|username|name|team|member|organi[sz]ation|school)s?\d*$|^\d$|^(帳號|账号|使用者名稱|用户名|隊名|队名|隊員|队员)\d*$/i;

export function wordsOf(text: string): string[] {
  return text.split(SEPARATORS).filter(Boolean);
}

/** Without empty rows, or a spreadsheet's headings. `isKnown` saves a first row that only looks like those. */
export function linesOf(list: string, isKnown: (word: string) => boolean = () => false): PastedLine[] {
  const lines = list
    .split(/\r\n?|\n/)
    .map((text, index) => ({ number: index + 1, text: text.trim() }))
    .filter(({ text }) => wordsOf(text).length > 0);
  const firstLine = lines[0]?.text ?? "";
  const first = wordsOf(firstLine);
  // "Team 1" is a name, though "Team, Member 1" is not.
  const numbered = /^[^\t,;|]*\d/.test(firstLine);
  if (!numbered && first.every((word) => HEADING.test(word) && !isKnown(word))) lines.shift();
  if (lines.length === 0) throw new Refusal("invalid", "people.error.emptyList");
  if (lines.length > PEOPLE_LIMITS.listLines)
    throw new Refusal("invalid", "people.error.longList", { most: PEOPLE_LIMITS.listLines });
  return lines;
}

/** The surest mark first, since a team's name may hold any of the later ones. */
const TEAM_LINES = [
  /^"((?:[^"]|"")*)"(.*)$/s,
  /^([^\t]*)\t(.*)$/s,
  /^(.*)[:：](.*)$/s,
  /^(.*?)[,;|、，；](.*)$/s,
];

/** A team's name and then its members; a name alone is one person. */
export function teamOf(text: string): { team?: string; usernames: string[] } {
  const [, team = text, rest = ""] = TEAM_LINES.map((form) => form.exec(text)).find(Boolean) ?? [];
  const usernames = wordsOf(rest.replace(/^\s*[:：]/, ""));
  return usernames.length > 0
    ? { team: team.replaceAll('""', '"'), usernames }
    : { usernames: [team.trim()] };
}

/** The first `count` of prefix01, prefix02 and so on that are free. */
export function numberedNames(prefix: string, count: number, isTaken: (name: string) => boolean): string[] {
  const digits = Math.max(2, String(count).length);
  const names: string[] = [];
  for (let number = 1; names.length < count; number++) {
    const name = prefix + String(number).padStart(digits, "0");
    if (!isTaken(name)) names.push(name);
  }
  return names;
}

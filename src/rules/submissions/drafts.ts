import { MINUTE_MS } from "../durations.js";
import { LIMITS, MIB } from "../limits.js";
import { unpacked } from "./code-files.js";

export const SOURCE_DRAFT = "source:";
export const OUTPUT_DRAFT = "output:";
export const INPUT_DRAFT = "input";
/** Holds the language that was last chosen. It has no earlier versions. */
export const LANGUAGE_DRAFT = "language";
export const DRAFT_NAME = /^(?:input|language|source:[^\p{Cc}]{1,64}|output:\d+:\d+:[^\p{Cc}]{1,255})$/u;

/** For one person, on all problems together. */
export const DRAFT_ALLOWANCE = { bytes: 32 * MIB, versions: 10_000 } as const;
const MOST_VERSIONS = 10;
const RECENT_VERSIONS = 5;
/** Typing makes a new version this often. */
const VERSION_MS = 2 * MINUTE_MS;

export interface DraftVersion {
  readonly id: number;
  readonly name: string;
  readonly writer: string;
  readonly serial: number;
  /** It came from a page that had not seen the draft, and so did not replace it. */
  readonly aside: boolean;
  readonly beganAt: number;
  readonly savedAt: number;
  readonly text: string;
}

export interface DraftChange extends Pick<DraftVersion, "name" | "writer" | "serial" | "text"> {
  /** The revision that the writer started from; empty if there was no draft. Without it, any draft is replaced. */
  readonly base?: string;
  /** The text took another's place at a stroke, so that one stays as a version. */
  readonly apart?: boolean;
}

/** Several files take more room when they are packed. */
export function mostDraftBytes(name: string, text: string): number {
  return name.startsWith(SOURCE_DRAFT) && unpacked(text)[0]?.text === text ? LIMITS.sourceBytes : MIB;
}

export function revisionOf({ writer, serial }: DraftVersion): string {
  return `${writer}.${serial}`;
}

export function isOutdated(change: DraftChange, current: DraftVersion): boolean {
  return change.base !== undefined && change.base !== revisionOf(current) && change.writer !== current.writer;
}

/** At most this many characters of `before` are missing from `after`. */
function lostBetween(before: string, after: string): number {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return before.length - start - end;
}

/** Whether a change only carries on the typing of a version, and so may take its place. */
export function carriesOn(change: DraftChange, version: DraftVersion, now: number): boolean {
  return (
    !change.apart &&
    change.writer === version.writer &&
    now - version.beganAt < VERSION_MS &&
    lostBetween(version.text, change.text) <= version.text.length / 2
  );
}

/**
 * Which versions, given newest first, to drop after one was added: its earlier copy or, of too many, the older one of
 * which the next keeps most. So an hour of typing does not push out a different program that was written before it.
 */
export function spareVersions(versions: readonly DraftVersion[]): DraftVersion[] {
  const current = versions.find(({ aside }) => !aside);
  const copies = versions
    .slice(1)
    .filter((version) => version !== current && version.text === versions[0]?.text);
  if (versions.length - copies.length <= MOST_VERSIONS) return copies;
  const { version } = versions
    .map((version, at) => ({ version, lost: lostBetween(version.text, versions[at - 1]?.text ?? "") }))
    .slice(RECENT_VERSIONS)
    .filter(({ version }) => version !== current)
    .reduce((least, next) => (next.lost <= least.lost ? next : least));
  return [version];
}

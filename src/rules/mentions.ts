import { isMessage, type Message, type MessageValues, type Text } from "./message.js";
import { usernameKey } from "./usernames.js";

/** The values of a stored message that name things, which may well be spelt like a person. */
const THINGS = ["slug", "contest", "course", "assignment", "problem", "label"];

/** Scripts that put no spaces between words. */
const UNSPACED = "[\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Thai}]";
const IN_WORD = `(?!${UNSPACED})[\\p{L}\\p{N}_]`;
const IS_UNSPACED = new RegExp(UNSPACED, "u");

/** A shorter one, such as the seat number 12, would be found in texts that are not about its owner. */
function isTelling(name: string): boolean {
  return [...name].length >= (IS_UNSPACED.test(name) ? 2 : 3);
}

function patternOf(name: string): string {
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
  return IS_UNSPACED.test(name) ? literal : `(?<!${IN_WORD})${literal}(?!${IN_WORD})`;
}

/** Finds and replaces one person's names, numbers and addresses, as whole words in any letter case. */
export class Mentions {
  readonly #keys: ReadonlySet<string>;
  readonly #pattern: RegExp;

  constructor(names: readonly string[]) {
    const telling = names.filter(isTelling).sort((one, other) => other.length - one.length);
    this.#keys = new Set(names.map(usernameKey));
    this.#pattern = new RegExp(telling.map(patternOf).join("|") || "(?!)", "giu");
  }

  /** Whether one of its values is the person. */
  isAbout({ values = {} }: Message): boolean {
    return Object.entries(values).some(
      ([name, value]) =>
        !THINGS.includes(name) && typeof value === "string" && this.#keys.has(usernameKey(value)),
    );
  }

  replacedInText(text: string, substitute: string): string {
    return this.#keys.has(usernameKey(text)) ? substitute : text.replace(this.#pattern, () => substitute);
  }

  replaced(text: Text, substitute: string): Text {
    if (typeof text === "string") return this.replacedInText(text, substitute);
    if (!isMessage(text) || !text.values) return text;
    const values: MessageValues = Object.fromEntries(
      Object.entries(text.values).map(([name, value]) => [
        name,
        typeof value === "number" || THINGS.includes(name) ? value : this.replaced(value, substitute),
      ]),
    );
    return { ...text, values };
  }
}

/**
 * Pairs each audit entry with the way it would have named an account that is now called `username`. A name that the
 * account gave up may since have passed to someone else. `entries` are those of its lifetime, newest first.
 */
export function withMentions<Entry extends { readonly action: Message }>(
  entries: readonly Entry[],
  username: string,
  otherNames: readonly string[],
): [Entry, Mentions][] {
  let name = username;
  let mentions = new Mentions([name, ...otherNames]);
  let added = false;
  return entries.flatMap((entry): [Entry, Mentions][] => {
    const { key, values } = entry.action;
    if (added) return [];
    added = key === "manage.audit.added" && values?.username === name;
    if (key !== "manage.audit.renamed" || values?.username !== name) return [[entry, mentions]];
    const both = new Mentions([name, String(values.from), ...otherNames]);
    name = String(values.from);
    mentions = new Mentions([name, ...otherNames]);
    return [[entry, both]];
  });
}

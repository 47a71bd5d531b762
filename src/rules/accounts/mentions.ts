import { isMessage, type Message, type MessageValues, type Text } from "../message.js";
import { usernameKey } from "./usernames.js";

const RENAMED = "manage.audit.renamed";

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

/** Neither words nor a plain number, as `s0123` or an address: it means the same wherever it is written. */
function isUnmistakable(name: string): boolean {
  return /^(?=.*\p{L})(?=.*[\p{N}_.@-])\S+$/u.test(name);
}

function patternOf(name: string): string {
  const literal = name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&").replace(/\s+/g, "\\s+");
  return IS_UNSPACED.test(name) ? literal : `(?<!${IN_WORD})${literal}(?!${IN_WORD})`;
}

function keyOf(name: string): string {
  return usernameKey(name).replace(/\s+/g, " ");
}

/** Whether a value of a message is a username, which nobody's real name or number must be taken for. */
function holdsUsername({ key }: Message, valueName: string): boolean {
  return ["username", "first"].includes(valueName) || (key === RENAMED && valueName === "from");
}

/** The people among whom a text was written. */
export interface Company {
  /** Whether the person looked for is one of them. */
  readonly includesPerson: boolean;
  /** All that the others go by. */
  readonly othersNames: readonly string[];
  /** All that those others go by whose work, grade or team the text is about. */
  readonly subjectsNames: readonly string[];
}

const ONLY_THE_PERSON: Company = { includesPerson: true, othersNames: [], subjectsNames: [] };

/** Finds and replaces one person's names, numbers and addresses, as whole words in any letter case. */
export class Mentions {
  readonly #accountKeys: ReadonlySet<string>;
  readonly #othersKeys: ReadonlySet<string>;
  readonly #pattern: RegExp;

  /** `accountNames` are a username and a nickname. A name that may mean someone else in `company` is passed over. */
  constructor(accountNames: readonly string[], particulars: readonly string[], company = ONLY_THE_PERSON) {
    const { includesPerson, othersNames, subjectsNames } = company;
    const sought = [...accountNames, ...particulars].filter(
      (name) => isTelling(name) && (includesPerson || isUnmistakable(name)),
    );
    const holding = (names: readonly string[], name: string): string[] => {
      const pattern = new RegExp(patternOf(name), "iu");
      return names.filter((each) => pattern.test(each));
    };
    const own = sought.filter((name) => holding(subjectsNames, name).length === 0);
    // These are matched only to be stepped over: "Mary Ann Lee" is not "Ann Lee".
    const others = sought.flatMap((name) => holding(othersNames, name));
    const longestFirst = [...own, ...others].sort((one, other) => other.length - one.length);
    this.#accountKeys = new Set(accountNames.map(keyOf));
    this.#othersKeys = new Set(others.map(keyOf));
    this.#pattern = new RegExp(longestFirst.map(patternOf).join("|") || "(?!)", "giu");
  }

  /** Whether one of its values is the person's account. */
  isAbout(action: Message): boolean {
    return Object.keys(action.values ?? {}).some((name) => this.#namesAccount(action, name));
  }

  occursIn(text: Text): boolean {
    return JSON.stringify(this.replaced(text, "")) !== JSON.stringify(text);
  }

  replaced(text: Text, substitute: string): Text {
    if (typeof text === "string")
      return text.replace(this.#pattern, (name) => (this.#othersKeys.has(keyOf(name)) ? name : substitute));
    if (!isMessage(text) || !text.values) return text;
    const values: MessageValues = Object.fromEntries(
      Object.entries(text.values).map(([name, value]) => {
        if (this.#namesAccount(text, name)) return [name, substitute];
        const isTyped = typeof value !== "number" && !THINGS.includes(name) && !holdsUsername(text, name);
        return [name, isTyped ? this.replaced(value, substitute) : value];
      }),
    );
    return { ...text, values };
  }

  #namesAccount(action: Message, valueName: string): boolean {
    const value = action.values?.[valueName];
    const isParticipant = valueName === "name" && action.values?.contest !== undefined;
    return (
      (isParticipant || holdsUsername(action, valueName)) &&
      typeof value === "string" &&
      this.#accountKeys.has(keyOf(value))
    );
  }
}

/**
 * Divides audit entries by the usernames by which they would have named an account that is now called `username`. A name
 * that the account gave up may since have passed to someone else. `entries` are those of its lifetime, newest first.
 */
export function byUsernames<Entry extends { readonly action: Message }>(
  entries: readonly Entry[],
  username: string,
): [string[], Entry[]][] {
  let name = username;
  let period: Entry[] = [];
  const periods: [string[], Entry[]][] = [[[name], period]];
  for (const entry of entries) {
    const { key, values } = entry.action;
    if (key === RENAMED && values?.username === name) {
      const former = String(values.from);
      period = [];
      periods.push([[name, former], [entry]], [[former], period]);
      name = former;
    } else period.push(entry);
    if (key === "manage.audit.added" && values?.username === name) break;
  }
  return periods;
}

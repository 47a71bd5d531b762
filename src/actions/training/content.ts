import type { Localized } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import {
  type ListDescription,
  LONGEST_ABOUT,
  LONGEST_NOTE,
  MOST_PROBLEMS,
  MOST_SECTIONS,
  type Section,
  type SectionDescription,
} from "../../rules/training/list.js";
import type { Problem } from "../../store/problems/problems.js";
import { checkedLanguage, checkedTitle } from "../problems/authoring/texts.js";
import { chooseProblems } from "../problems/choose.js";

const MOST_NAMED = 10;

type Words = ListDescription["about"];

/** A plain text is taken to be in `language`. Blank ones are dropped. */
function checkedWords(words: Words, language: string, check: (text: string) => string): Localized {
  const texts = Object.entries(typeof words === "string" ? { [language]: words } : (words ?? {}));
  const filled = texts.filter(([, text]) => text.trim() !== "");
  return Object.fromEntries(filled.map(([tag, text]) => [checkedLanguage(tag), check(text)]));
}

function within(most: number, text: string): string {
  if (text.length > most) throw new Refusal("invalid", "training.error.longText", { most });
  return text;
}

export function checkedListTitle(words: Words, language: string): Localized {
  const title = checkedWords(words, language, checkedTitle);
  if (Object.keys(title).length === 0) throw new Refusal("invalid", "training.error.noTitle");
  return title;
}

export function checkedAbout(words: Words, language: string): Localized {
  return checkedWords(words, language, (text) =>
    within(LONGEST_ABOUT, text.replace(/\r\n?/g, "\n").trimEnd()),
  );
}

/** A slug of digits wins over a number, unless that has its `#`. */
function withSlugsForNumbers(choices: readonly Problem[], names: readonly string[]): string[] {
  const slugs = new Set(choices.map(({ slug }) => slug));
  const numbered = new Map(choices.map(({ number, slug }) => [String(number), slug]));
  return names.map((typed) => {
    const name = typed.normalize("NFKC").trim();
    return slugs.has(name) ? name : (numbered.get(name.replace(/^#/, "")) ?? typed);
  });
}

/** Names all the unknown ones at once, since a long list may have many. */
function demandKnown(choices: readonly Problem[], names: readonly string[]): void {
  const known = new Set(
    choices.flatMap(({ slug, title }) => [slug, ...Object.values(title).map((text) => text.toLowerCase())]),
  );
  const unknown = names.filter((name) => !known.has(name.trim().toLowerCase()));
  if (unknown.length === 0) return;
  const named = unknown.length > MOST_NAMED ? [...unknown.slice(0, MOST_NAMED), "…"] : unknown;
  throw new Refusal("invalid", "training.error.unknown", { names: named.join(", ") });
}

export function checkedSections(
  described: readonly SectionDescription[],
  choices: readonly Problem[],
  language: string,
): Section[] {
  const sections = described.map(({ problems = [], ...heading }) => ({
    ...heading,
    wanted: problems.map((each) => (typeof each === "string" ? { problem: each, note: undefined } : each)),
  }));
  const names = sections.flatMap(({ wanted }) => wanted.map(({ problem }) => problem));
  if (sections.length > MOST_SECTIONS || names.length > MOST_PROBLEMS)
    throw new Refusal("invalid", "training.error.tooMany", {
      sections: MOST_SECTIONS,
      problems: MOST_PROBLEMS,
    });
  const named = withSlugsForNumbers(choices, names);
  demandKnown(choices, named);
  const chosen = chooseProblems(choices, named);
  const oneLine = (text: string): string => within(LONGEST_NOTE, text.replace(/\s+/g, " ").trim());
  return sections
    .map(({ title, about, wanted }) => ({
      title: checkedWords(title, language, checkedTitle),
      about: checkedAbout(about, language),
      entries: chosen.splice(0, wanted.length).map(({ id }, index) => ({
        problemId: id,
        note: checkedWords(wanted[index]?.note, language, oneLine),
      })),
    }))
    .filter(({ title, about, entries }) => entries.length + Object.keys({ ...title, ...about }).length > 0);
}

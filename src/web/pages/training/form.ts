import type { Request } from "express";
import { z } from "zod";
import type { DescribedList } from "../../../actions/training/edit.js";
import type { Localized } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { isSlug } from "../../../rules/slugs.js";
import { type ListDescription, MOST_SECTIONS } from "../../../rules/training/list.js";
import { field, fieldList } from "../../forms.js";

/** The form edits the words of one language, and keeps those of the others. */
export interface ListForm {
  readonly language: string;
  readonly title: string;
  readonly about: string;
  readonly hidden: boolean;
  readonly sections: readonly SectionForm[];
}

export interface SectionForm {
  readonly title: string;
  readonly about: string;
  /** A line for each problem. One field holds any number, where a field for each would not. */
  readonly problems: string;
  /** Its heading in every language, as JSON, which goes with it when it is moved. */
  readonly translations: string;
}

const texts = z.record(z.string(), z.string()).default({});
const heading = z.object({ title: texts, about: texts });

export const BLANK_SECTION: SectionForm = { title: "", about: "", problems: "", translations: "{}" };

export function translationsOf({ translations }: SectionForm): z.output<typeof heading> {
  try {
    return heading.parse(JSON.parse(translations));
  } catch {
    throw new Refusal("bad_request", "site.error.field", { field: "translations", detail: "JSON" });
  }
}

export function filledForm(
  { title, about, hidden, sections }: Omit<DescribedList, "slug">,
  language: string,
): ListForm {
  const filled = sections.map((section) => ({
    title: section.title[language] ?? "",
    about: section.about[language] ?? "",
    problems: section.problems
      .map(({ problem, note }) => (note[language] ? `${problem} | ${note[language]}` : problem))
      .join("\n"),
    translations: JSON.stringify({ title: section.title, about: section.about }),
  }));
  return {
    language,
    title: title[language] ?? "",
    about: about[language] ?? "",
    hidden,
    sections: filled.length > 0 ? filled : [BLANK_SECTION],
  };
}

export function postedForm(request: Request): ListForm {
  const [titles, abouts, added, translations] = ["heading", "words", "add", "translations"].map((name) =>
    fieldList(request, name),
  );
  return {
    language: field(request, "language") || request.locale,
    title: field(request, "title"),
    about: field(request, "about"),
    hidden: field(request, "hidden") !== "",
    sections: fieldList(request, "problems").map((problems, index) => ({
      title: titles?.[index] ?? "",
      about: abouts?.[index] ?? "",
      problems: [problems.trim(), added?.[index]?.trim()].filter(Boolean).join("\n"),
      translations: translations?.[index] || "{}",
    })),
  };
}

/** After a press of one of the buttons that save nothing: the sections, and the place of the one to show. */
export function rearranged(
  request: Request,
  sections: readonly SectionForm[],
): { sections: readonly SectionForm[]; focus: number } | undefined {
  const [verb, place] = field(request, "_arrange").split(" ");
  if (!verb) return undefined;
  const index = Number(place);
  const section = sections[index];
  if (verb === "more" && sections.length < MOST_SECTIONS)
    return { sections: [...sections, BLANK_SECTION], focus: sections.length };
  if (!section || verb === "add") return { sections, focus: index };
  const others = sections.toSpliced(index, 1);
  if (verb === "remove") return { sections: others, focus: Math.min(index, others.length - 1) };
  const focus = Math.min(Math.max(verb === "up" ? index - 1 : index + 1, 0), others.length);
  return { sections: others.toSpliced(focus, 0, section), focus };
}

/** A note follows a bar, or the tab of a pasted spreadsheet. Short names may also share a line, between commas. */
function entriesOf(lines: string): { problem: string; note: string }[] {
  return lines.split(/[\r\n]+/).flatMap((line) => {
    const [, name = "", note = ""] = line.trim().match(/^([^|｜\t]*)[|｜\t]?(.*)$/s) ?? [];
    const parts = name.split(/[,;，；、]/).flatMap((part) => part.trim() || []);
    if (!note && parts.every(isSlug)) return parts.map((problem) => ({ problem, note }));
    return { problem: name.trim() || line.trim(), note };
  });
}

export function descriptionOf(form: ListForm, before?: Omit<DescribedList, "slug">): ListDescription {
  const beside = (others: Localized | undefined, text: string): Localized => ({
    ...others,
    [form.language]: text,
  });
  const notes = new Map(
    before?.sections.flatMap(({ problems }) => problems.map((each) => [each.problem, each.note])),
  );
  return {
    title: beside(before?.title, form.title),
    about: beside(before?.about, form.about),
    hidden: form.hidden,
    sections: form.sections.map((section) => {
      const { title, about } = translationsOf(section);
      return {
        title: beside(title, section.title),
        about: beside(about, section.about),
        problems: entriesOf(section.problems).map(({ problem, note }) => ({
          problem,
          note: beside(notes.get(problem.toLowerCase()), note),
        })),
      };
    }),
  };
}

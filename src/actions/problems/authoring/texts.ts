import type { Actor } from "../../../rules/accounts/access.js";
import { type Localized, message } from "../../../rules/message.js";
import type { ProblemContent } from "../../../rules/problems/problem.js";
import { Refusal } from "../../../rules/refusal.js";
import { type Based, demandRevision } from "../../revisions.js";
import type { Site } from "../../site.js";
import type { DocumentName } from "../statements.js";
import { editableDraft, saveDraft } from "./draft.js";
import { type FileChanges, storeFiles, without } from "./files.js";
import { withUploads } from "./pictures.js";

export const LONGEST_TITLE = 200;
const LONGEST_TEXT = 200_000;
const LONGEST_TAG = 40;
const MOST_TAGS = 30;

export function checkedLanguage(tag: string): string {
  // A Localized with the field `key` would be taken for a Message.
  if (!/^(?!key$)[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?$/i.test(tag.trim()))
    throw new Refusal("invalid", "edit.error.language", { tag });
  return new Intl.Locale(tag.trim()).toString();
}

export function checkedTitle(typed: string): string {
  const title = typed.replace(/\s+/g, " ").trim();
  if (!title || title.length > LONGEST_TITLE)
    throw new Refusal("invalid", "edit.error.title", { most: LONGEST_TITLE });
  return title;
}

export function checkedMarkdown(typed: string): string {
  if (typed.length > LONGEST_TEXT)
    throw new Refusal("too_large", "edit.error.longText", { most: LONGEST_TEXT });
  return typed.trim() && typed.replace(/\r\n?/g, "\n");
}

/** A statement or editorial in one language. */
export function textOf(
  content: ProblemContent,
  name: DocumentName,
  language: string,
): { title?: string; markdown: string } {
  const markdown = content[name].markdown[language] ?? "";
  return name === "statement" ? { title: content.title[language] ?? "", markdown } : { markdown };
}

function withText(texts: Localized | undefined, language: string, text: string): Localized {
  return text ? { ...texts, [language]: text } : without(texts, [language]);
}

interface TextChange extends Based, FileChanges {
  readonly language: string;
  /** Of a statement. Left empty, the language has no title of its own. */
  readonly title?: string;
  /** Left empty, the language is taken out. */
  readonly markdown?: string;
}

export async function saveText(
  site: Site,
  actor: Actor,
  slug: string,
  name: DocumentName,
  wanted: TextChange,
): Promise<void> {
  editableDraft(site, actor, slug);
  const language = checkedLanguage(wanted.language);
  const uploads = await storeFiles(site, wanted.files);
  saveDraft(site, actor, slug, message(`edit.change.${name}`), ({ content }) => {
    const was = textOf(content, name, language);
    demandRevision(wanted, was);
    const document = content[name];
    const typed = checkedMarkdown(wanted.markdown ?? was.markdown);
    const { text, files } = withUploads(document, language, typed, { uploads, remove: wanted.remove });
    const markdown = withText(document.markdown, language, text);
    const pdfs =
      document.pdfs && Object.fromEntries(Object.entries(document.pdfs).filter(([, file]) => file in files));

    const ownTitle = name === "statement" ? wanted.title?.trim() : undefined;
    const title =
      ownTitle === undefined
        ? content.title
        : withText(content.title, language, ownTitle && checkedTitle(ownTitle));
    if (Object.keys(title).length === 0)
      throw new Refusal("invalid", "edit.error.title", { most: LONGEST_TITLE });
    return { content: { ...content, title, [name]: { ...document, markdown, files, pdfs } } };
  });
}

export function detailsOf({ tags, source = "" }: ProblemContent): {
  tags: readonly string[];
  source: string;
} {
  return { tags, source };
}

/** Those that an import brought are kept, even if the editor would not take them. */
export function checkedTags(typed: readonly string[], was: readonly string[]): string[] {
  const tags = [...new Set(typed.map((tag) => tag.trim()).filter(Boolean))];
  const fresh = tags.filter((tag) => !was.includes(tag));
  if (fresh.some((tag) => tag.length > LONGEST_TAG || tags.length > MOST_TAGS))
    throw new Refusal("invalid", "edit.error.tags", { most: MOST_TAGS, longest: LONGEST_TAG });
  return tags;
}

/** The files are the attachments. */
export async function saveDetails(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: Based & FileChanges & Partial<ReturnType<typeof detailsOf>>,
): Promise<void> {
  editableDraft(site, actor, slug);
  const added = await storeFiles(site, wanted.files);
  saveDraft(site, actor, slug, message("edit.change.details"), ({ content }) => {
    demandRevision(wanted, detailsOf(content));
    const tags = checkedTags(wanted.tags ?? content.tags, content.tags);
    const source = checkedMarkdown(wanted.source ?? content.source ?? "").trim() || undefined;
    const attachments = { ...without(content.attachments, wanted.remove), ...added };
    const any = Object.keys(attachments).length > 0;
    return { content: { ...content, tags, source, attachments: any ? attachments : undefined } };
  });
}

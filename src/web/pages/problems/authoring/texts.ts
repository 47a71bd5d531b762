import type { Request, Router } from "express";
import type { EditedProblem } from "../../../../actions/problems/authoring/draft.js";
import {
  checkedLanguage,
  checkedMarkdown,
  detailsOf,
  LONGEST_TITLE,
  saveDetails,
  saveText,
  textOf,
} from "../../../../actions/problems/authoring/texts.js";
import { DOCUMENTS, type DocumentName, viewProblem } from "../../../../actions/problems/statements.js";
import { revisionOf } from "../../../../actions/revisions.js";
import type { Site } from "../../../../actions/site.js";
import { closestLanguage, LOCALES, type Message } from "../../../../rules/message.js";
import { typedTags } from "../../../../rules/problems/batch.js";
import { uploadedFiles } from "../../../bodies.js";
import { field, fieldList, fields, queryText } from "../../../forms.js";
import { revisionFor } from "../../../revisions.js";
import { layOut, ownName } from "../documents.js";
import { editorPage, editPath } from "./editor.js";

/** Each language by its own name. */
export function languageChoices(tags: readonly string[]): { tag: string; name: string }[] {
  return [...new Set([...LOCALES, ...tags])].map((tag) => ({ tag, name: ownName(tag) }));
}

async function textData(
  site: Site,
  request: Request,
  { problem, content }: EditedProblem,
  name: DocumentName,
  error?: Message,
): Promise<object> {
  const document = content[name];
  const written = { ...content.title, ...document.markdown };
  const asked = field(request, "language") || queryText(request, "language");
  const language = asked
    ? checkedLanguage(asked)
    : (closestLanguage(written, request.locale) ?? request.locale);
  const stored = textOf(content, name, language);
  const form = request.method === "POST" ? fields(request, "title", "markdown") : stored;
  const { samples } =
    name === "statement" ? await viewProblem(site, request.actor, problem.slug) : { samples: [] };
  const markdown = { [language]: error?.key === "edit.error.longText" ? "" : checkedMarkdown(form.markdown) };
  const removing = fieldList(request, "remove");
  return {
    wide: true,
    formulas: true,
    form,
    stored,
    language,
    longestTitle: LONGEST_TITLE,
    languages: languageChoices([...Object.keys(written), language]).map((choice) => ({
      ...choice,
      written: choice.tag in document.markdown,
    })),
    files: Object.keys(document.files).map((file) => ({ name: file, removing: removing.includes(file) })),
    lostFiles: uploadedFiles(request).length > 0,
    revision: revisionFor(request, revisionOf(stored), error),
    document: layOut(site, problem.slug, name, { ...document, markdown }, request.locale, samples, language),
  };
}

export function textPages(router: Router, site: Site): void {
  for (const name of DOCUMENTS) {
    editorPage(router, site, {
      path: name,
      section: name,
      view: "problems/authoring/text",
      data: (request, draft, error) => textData(site, request, draft, name, error),
      async save(request, slug) {
        const language = field(request, "language");
        await saveText(site, request.actor, slug, name, {
          language,
          ...fields(request, "title", "markdown", "revision"),
          files: uploadedFiles(request),
          remove: fieldList(request, "remove"),
        });
        return { next: editPath(slug, name, { language }) };
      },
    });
  }

  editorPage(router, site, {
    path: "details",
    section: "details",
    view: "problems/authoring/details",
    data(request, { content }, error) {
      const stored = detailsOf(content);
      return {
        form: error ? request.body : { ...stored, tags: stored.tags.join(", ") },
        files: Object.keys(content.attachments ?? {}).map((name) => ({
          name,
          removing: fieldList(request, "remove").includes(name),
        })),
        lostFiles: uploadedFiles(request).length > 0,
        revision: revisionFor(request, revisionOf(stored), error),
      };
    },
    async save(request, slug) {
      await saveDetails(site, request.actor, slug, {
        tags: typedTags(field(request, "tags")),
        ...fields(request, "source", "revision"),
        files: uploadedFiles(request),
        remove: fieldList(request, "remove"),
      });
      return {};
    },
  });
}

import type { Request, Router } from "express";
import { handingInOf, saveHandingIn, saveStarter } from "../../../../actions/problems/authoring/starters.js";
import { starterIn } from "../../../../actions/problems/starters.js";
import { revisionOf } from "../../../../actions/revisions.js";
import type { Site } from "../../../../actions/site.js";
import { offeredLanguages } from "../../../../actions/submissions/programs.js";
import { usualName } from "../../../../judge/handing-in/main-file.js";
import { message } from "../../../../rules/message.js";
import { uploadedFiles } from "../../../bodies.js";
import { field, fieldList, queryText } from "../../../forms.js";
import { revisionFor } from "../../../revisions.js";
import { asBytes, changedFiles, fileFields, typedFiles } from "../../submissions/file-fields.js";
import { editorPage, editPath } from "./editor.js";

const isHandingIn = (request: Request): boolean => field(request, "do") === "handing-in";

export function starterPage(router: Router, site: Site): void {
  editorPage(router, site, {
    path: "starter",
    section: "starter",
    view: "problems/authoring/starter",
    async data(request, { problem, content, spec, current }, error) {
      const { languages: offered } = await offeredLanguages(site);
      const stored = handingInOf(spec);
      const returned = isHandingIn(request);
      const ticked = returned ? fieldList(request, "languages") : stored.languages;
      const absent = stored.languages.filter((id) => !offered.some((language) => language.id === id));
      const taken = offered.filter(({ id }) => current.languages?.includes(id) ?? true);
      const asked = field(request, "language") || queryText(request, "for");
      const language =
        offered.find(({ id }) => id === asked) ?? taken.find(({ id }) => content.starters?.[id]) ?? taken[0];
      const typed = request.method === "POST" && !returned;
      const starter = language && (await starterIn(site, current, content.starters, language));
      const starterRevision = revisionOf(language && content.starters?.[language.id]);
      return {
        handingIn: {
          choices: [...offered, ...absent.map((id) => ({ id, name: id }))].map(({ id, name }) => ({
            id,
            name,
            ticked: ticked.includes(id),
          })),
          requiredFiles: returned ? field(request, "requiredFiles") : stored.requiredFiles.join(", "),
          revision: returned ? revisionFor(request, revisionOf(stored), error) : revisionOf(stored),
        },
        tabs: taken.map(({ id, name }) => ({
          id,
          name,
          here: id === language?.id,
          written: !!content.starters?.[id],
        })),
        lostFiles: uploadedFiles(request).length > 0,
        starter: language &&
          starter && {
            language,
            written: starter.written,
            extension: language.extensions[0],
            usualName: usualName(language),
            unsaved: typed,
            revision: typed ? revisionFor(request, starterRevision, error) : starterRevision,
            fields: fileFields(
              typed ? changedFiles(request, typedFiles(request), usualName(language)) : starter.files,
              editPath(problem.slug, "starter"),
            ),
          },
      };
    },
    async save(request, slug) {
      const revision = field(request, "revision");
      if (isHandingIn(request)) {
        const requiredFiles = field(request, "requiredFiles").split(/[\s,;，、；]+/);
        await saveHandingIn(site, request.actor, slug, {
          languages: fieldList(request, "languages"),
          requiredFiles,
          revision,
        });
        return {};
      }
      const language = field(request, "language");
      const kept = field(request, "do") !== "remove" && {
        files: asBytes(typedFiles(request)),
        uploads: uploadedFiles(request),
      };
      const notes = await saveStarter(site, request.actor, slug, { language, revision, files: [], ...kept });
      return { next: editPath(slug, "starter", { for: language }), notes: [message("edit.saved"), ...notes] };
    },
  });
}

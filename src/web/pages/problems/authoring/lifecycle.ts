import type { Request, Response, Router } from "express";
import { courseChoices } from "../../../../actions/courses/private-problems.js";
import { readDraft } from "../../../../actions/problems/authoring/draft.js";
import {
  copyProblem,
  createProblem,
  deleteProblem,
} from "../../../../actions/problems/authoring/lifecycle.js";
import { START_NAMES } from "../../../../actions/problems/authoring/starts.js";
import { LONGEST_TITLE } from "../../../../actions/problems/authoring/texts.js";
import { findProblem } from "../../../../actions/problems/problems.js";
import type { Site } from "../../../../actions/site.js";
import { demand } from "../../../../rules/accounts/access.js";
import { type Message, message } from "../../../../rules/message.js";
import { editorPlanOf } from "../../../../rules/problems/authoring/editor.js";
import { field, fields, flash, formPage, handleForm } from "../../../forms.js";
import { render } from "../../../views.js";
import { editPath } from "./editor.js";
import { languageChoices } from "./texts.js";

function showNew(site: Site, { actor, locale, body }: Request, response: Response, error?: Message): void {
  demand(actor, "instructor");
  render(response, "problems/authoring/new", {
    title: message("edit.new.title"),
    error,
    form: { title: "", slug: "", course: "", language: locale, kind: START_NAMES[0], ...body },
    kinds: START_NAMES,
    languages: languageChoices([]),
    courses: courseChoices(site, actor),
    longestTitle: LONGEST_TITLE,
  });
}

export function lifecyclePages(router: Router, site: Site): void {
  formPage(router, "/new-problem", showNew.bind(null, site), async (request) => {
    const wanted = fields(request, "title", "slug", "language", "course");
    const kind = START_NAMES.find((name) => name === field(request, "kind"));
    const { slug } = await createProblem(site, request.actor, { ...wanted, kind });
    return editPath(slug, editorPlanOf(readDraft(site, request.actor, slug).spec).first);
  });

  router.post("/problems/:slug/copy", (request, response) => {
    const { actor, params } = request;
    const copySlug = field(request, "slug");
    const copy = (): string => {
      const { slug } = copyProblem(site, actor, params.slug, copySlug);
      flash(request, message("edit.copy.done", { slug }));
      return editPath(slug, "statement");
    };
    return handleForm(response, copy, (error) => {
      const problem = findProblem(site, actor, params.slug);
      render(response, "problems/authoring/copy-again", { title: problem.title, problem, error, copySlug });
    });
  });

  router.post("/problems/:slug/delete", (request, response) => {
    const { slug } = request.params;
    deleteProblem(site, request.actor, slug);
    flash(request, message("edit.delete.done", { slug }));
    response.redirect(303, "/");
  });
}

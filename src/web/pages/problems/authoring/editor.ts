import type { Request, Response, Router } from "express";
import { type EditedProblem, readDraft } from "../../../../actions/problems/authoring/draft.js";
import { guideOf } from "../../../../actions/problems/authoring/path.js";
import { emptyFindingOf } from "../../../../actions/problems/empty-program.js";
import { OVERTAKEN } from "../../../../actions/revisions.js";
import type { Site } from "../../../../actions/site.js";
import { type Message, message } from "../../../../rules/message.js";
import { editorPlanOf, type Section } from "../../../../rules/problems/authoring/editor.js";
import { PROGRAM_ROLES } from "../../../../rules/problems/authoring/programs.js";
import { stateOf } from "../../../../rules/problems/states.js";
import { field, flash, handleForm } from "../../../forms.js";
import { render } from "../../../views.js";

export function editPath(slug: string, section: string, query?: Record<string, string>): string {
  return `/problems/${encodeURIComponent(slug)}/edit/${section}${query ? `?${new URLSearchParams(query)}` : ""}`;
}

/** An empty field is no number. Full-width digits and a decimal comma are read as meant. */
export function numberField(request: Request, name: string): number {
  const text = field(request, name).normalize("NFKC").trim();
  return Number(text.replace(/^(\d+),(\d{1,2})$/, "$1.$2") || Number.NaN);
}

export function optionalNumber(request: Request, name: string): number | undefined {
  return field(request, name).trim() ? numberField(request, name) : undefined;
}

interface EditorPage {
  /** Under /problems/:slug/edit/. */
  readonly path: string;
  readonly section: Section;
  readonly view: string;
  /** What the view needs. After a POST, its form holds what was typed. */
  data(request: Request, draft: EditedProblem, error?: Message): object | Promise<object>;
  /** Says where to go next, if elsewhere, and what to tell the author. */
  readonly save?: (request: Request, slug: string) => Promise<{ next?: string; notes?: readonly Message[] }>;
}

export function editorPage(router: Router, site: Site, page: EditorPage): void {
  async function show(request: Request, response: Response, error?: Message): Promise<void> {
    const draft = readDraft(site, request.actor, String(request.params.slug));
    const { problem } = draft;
    const { sections, first, roles } = editorPlanOf(draft.spec);
    const strayRole = PROGRAM_ROLES.some((role) => role === request.params.role && !roles.includes(role));
    // A refused form comes back wherever it was, as it holds what was typed.
    if (!error && (strayRole || !sections.includes(page.section)))
      return response.redirect(303, editPath(problem.slug, first));
    const onDisk = problem.origin === "folder" && !["checklist", "pattern"].includes(page.section);
    const guide = page.section === "checklist" || problem.origin === "folder" ? undefined : guideOf(draft);
    const steps = guide?.steps;
    const [heading, ...rest] = error ? request.say(error).split("\n") : [];
    // An edit can spoil a problem that passed the check when it was published.
    const isLive = stateOf(problem) === "published" && page.section !== "checklist";
    render(response, onDisk ? "problems/authoring/folder" : page.view, {
      title: message("edit.title", {
        section: message(`edit.section.${page.section}`),
        problem: problem.title,
      }),
      problem,
      sections,
      section: page.section,
      guideTitle: guide?.title,
      guide: steps?.map((step) => ({
        ...step,
        here: request.path === editPath(problem.slug, step.page),
        next: step === steps.find(({ done }) => !done),
      })),
      fault: error && { heading, detail: rest.join("\n") },
      emptyFinding: isLive && (await emptyFindingOf(site, problem.versionId)),
      overtaken: error?.key === OVERTAKEN,
      ...(!onDisk && (await page.data(request, draft, error))),
    });
  }

  const path = `/problems/:slug/edit/${page.path}`;
  router.get(path, (request, response) => show(request, response));
  const { save } = page;
  if (!save) return;
  router.post(path, (request, response) => {
    if (field(request, "do") === "preview") return show(request, response);
    const slug = String(request.params.slug);
    const act = async (): Promise<string> => {
      const { next, notes = [message("edit.saved")] } = await save(request, slug);
      flash(request, ...notes);
      return next ?? editPath(slug, page.section);
    };
    return handleForm(response, act, (error) => show(request, response, error));
  });
}

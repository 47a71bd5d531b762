import type { Response, Router } from "express";
import { courseChoices } from "../../../actions/courses/private-problems.js";
import { publishImported, withPresentStates } from "../../../actions/problems/importing/publish.js";
import { readTestlib, saveTestlib } from "../../../actions/problems/importing/testlib.js";
import { ImportTask, startImport } from "../../../actions/problems/importing/uploads.js";
import type { Site } from "../../../actions/site.js";
import { type Message, message } from "../../../rules/message.js";
import { publishableSlugs } from "../../../rules/problems/imports.js";
import { wantsAuthor } from "../../../rules/problems/prospects.js";
import { receiveArchive } from "../../archive-upload.js";
import { uploadedFiles } from "../../bodies.js";
import { csrf } from "../../csrf.js";
import { field, fieldList, fields, flash, formAction, queryText, type Show } from "../../forms.js";
import { render } from "../../views.js";

/** Fewer notes than this are shown without a click. */
const NOTES_FOLDED = 5;

async function showImport(
  site: Site,
  response: Response,
  errors: { error?: Message; testlibError?: Message } = {},
): Promise<void> {
  const request = response.req;
  const tasks = site.tasks.ownedBy(request.actor, ImportTask);
  const taskId = queryText(request, "task");
  const task = tasks.find(({ id }) => id === taskId);
  const results = withPresentStates(site, task?.results ?? []);
  render(response, "problems/importing/page", {
    title: message("import.title"),
    ...errors,
    task,
    publishable: task && task.status !== "running" ? publishableSlugs(results) : [],
    results: results.map((result) => ({
      ...result,
      wantsAuthor: result.outcome !== "refused" && result.prospect && wantsAuthor(result.prospect),
      unfolded: result.outcome !== "refused" && result.notes.length < NOTES_FOLDED,
    })),
    taskIsGone: taskId !== "" && !task,
    otherTasks: tasks.filter((other) => other !== task),
    limits: site.imports.limits,
    testlib: await readTestlib(site, request.actor),
    typed: fields(request, "slug", "replace", "course"),
    courses: request.actor && courseChoices(site, request.actor),
  });
}

/** Goes before the usual reading of forms, which keeps uploads in memory. */
export function archivePage(router: Router, site: Site): void {
  const show: Show = (_request, response, error) => showImport(site, response, { error });
  formAction(router, "/import", show, async (request) => {
    const upload = await receiveArchive(site, request, csrf.isRequestValid);
    const choices = {
      slug: field(request, "slug"),
      replace: field(request, "replace") !== "",
      course: field(request, "course"),
    };
    return `/import?task=${await startImport(site, request.actor, upload, choices)}`;
  });
}

export function importPages(router: Router, site: Site): void {
  router.get("/import", (_request, response) => showImport(site, response));
  router.post("/import/publish", async (request, response) => {
    flash(request, ...(await publishImported(site, request.actor, fieldList(request, "problem"))));
    response.redirect(303, `/import?${new URLSearchParams({ task: field(request, "task") })}`);
  });
  const show: Show = (_request, response, testlibError) => showImport(site, response, { testlibError });
  formAction(router, "/import/testlib", show, async (request) => {
    await saveTestlib(site, request.actor, uploadedFiles(request));
    flash(request, message("import.testlib.saved"));
    return "/import";
  });
}

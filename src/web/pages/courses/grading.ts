import type { Response, Router } from "express";
import { LONGEST_REASON, overrideGrade, readCell } from "../../../actions/courses/overrides.js";
import { previewRegrade, regrade } from "../../../actions/courses/regrade.js";
import { demandRevision, revisionOf } from "../../../actions/revisions.js";
import type { Site } from "../../../actions/site.js";
import { nameOf } from "../../../rules/courses/gradebook.js";
import { type Message, message } from "../../../rules/message.js";
import { field, fields, flash, formPage, type RequestAt } from "../../forms.js";
import { basisOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";
import { coursePath } from "./gradebook.js";

const CELL = "/courses/:slug/assignments/:assignment/grades/:username/:problem";
const REGRADE = "/courses/:slug/assignments/:assignment/regrade";

function editedPartOf({ grade: { override } }: ReturnType<typeof readCell>): unknown {
  return [override?.points, override?.reason];
}

function showCell(site: Site, request: RequestAt<typeof CELL>, response: Response, error?: Message): void {
  const work = readCell(site, request.actor, request.params);
  const { student, grade, assignment } = work;
  const tries = work.tries.map((one, index) => ({
    ...one,
    look: one.verdict === "WA" && one.score > 0 ? "partial" : (one.verdict ?? "queued"),
    counts: one.id === grade.submissionId,
    comparable: one.kind === "program" && work.tries.slice(0, index).some(({ kind }) => kind === "program"),
  }));
  render(response, "courses/grades/cell", {
    ...work,
    title: message("grades.cell.title", { name: nameOf(student), assignment: assignment.title }),
    name: nameOf(student),
    base: coursePath(request.params, "grades", student.username),
    tries: tries.reverse(),
    typed: error ? fields(request, "points", "reason") : grade.override,
    revision: revisionFor(request, revisionOf(editedPartOf(work)), error),
    longestReason: LONGEST_REASON,
    error,
  });
}

export function gradingPages(router: Router, site: Site): void {
  formPage(router, CELL, showCell.bind(null, site), (request) => {
    const { params } = request;
    const removing = field(request, "do") === "remove";
    const typed = fields(request, "points", "reason");
    demandRevision(basisOf(request), editedPartOf(readCell(site, request.actor, params)));
    overrideGrade(site, request.actor, params, removing ? null : typed);
    flash(request, message(removing ? "grades.override.removed" : "grades.override.saved"));
    return coursePath(params, "grades", params.username, params.problem);
  });

  router.get(REGRADE, (request, response) => {
    const preview = previewRegrade(site, request.actor, request.params);
    render(response, "courses/grades/regrade", {
      ...preview,
      title: message("grades.regrade.title"),
      base: coursePath(request.params, "grades"),
    });
  });

  router.post(REGRADE, (request, response) => {
    const { changes } = regrade(
      site,
      request.actor,
      request.params,
      Number(field(request, "asOf")) || undefined,
    );
    flash(request, message("grades.regrade.done", { count: changes.length }));
    response.redirect(303, coursePath(request.params, "grades"));
  });
}

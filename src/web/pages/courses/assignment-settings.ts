import type { Request, Response, Router } from "express";
import { findAssignment, type Seat, seatIn } from "../../../actions/courses/find.js";
import {
  type AssignmentChange,
  changeAssignment,
  createAssignment,
  deleteAssignment,
  revisionOfAssignment,
} from "../../../actions/courses/homework/lifecycle.js";
import { viewAssignment } from "../../../actions/courses/homework/read.js";
import { warningsOfAssignment } from "../../../actions/courses/homework/warnings.js";
import { isUsableIn } from "../../../actions/courses/private-problems.js";
import { listProblems } from "../../../actions/problems/problems.js";
import type { Site } from "../../../actions/site.js";
import {
  type AssignmentSettings,
  assignmentSettings,
  DEFAULT_ASSIGNMENT,
  DEFAULT_WEIGHT,
  MOST_ASSIGNED,
} from "../../../rules/courses/assignment.js";
import type { AssignedProblem, Assignment } from "../../../rules/courses/course.js";
import { DAY_MS } from "../../../rules/durations.js";
import { type Message, message } from "../../../rules/message.js";
import { typedNumber } from "../../../rules/settings.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { flash, handleForm } from "../../forms.js";
import { basisOf, confirmationOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";
import { postedRows, type Row, rearranged, withSpareRows } from "../problem-picker.js";
import { changeOfForm, type Form, filledForm, postedForm } from "../settings-form.js";

const WEEK_MS = 7 * DAY_MS;

interface Place {
  readonly seat: Seat;
  readonly assignment?: Assignment;
}

/** A row's label is its weight. */
type AssignmentForm = Form<typeof assignmentSettings> & { readonly rows: readonly Row[] };

function formOf(
  settings: AssignmentSettings,
  zone: string,
  problems: readonly AssignedProblem[] = [],
): AssignmentForm {
  const rows = problems.map(({ slug, weight }) => ({ slug, label: String(weight) }));
  return { ...filledForm(assignmentSettings, settings, zone), rows: withSpareRows(rows, MOST_ASSIGNED) };
}

function changeOf(form: AssignmentForm, shown?: AssignmentForm): AssignmentChange {
  const problems = form.rows
    .filter(({ slug }) => slug.trim() !== "")
    .map(({ slug, label }) => ({ slug, weight: label.trim() === "" ? DEFAULT_WEIGHT : typedNumber(label) }));
  return { ...changeOfForm(assignmentSettings, form, shown), problems };
}

async function showForm(
  site: Site,
  response: Response,
  form: AssignmentForm,
  page: Place & { error?: Message; unsaved?: boolean },
): Promise<void> {
  const { seat, assignment, error } = page;
  const choices = listProblems(site, seat.account)
    .filter((problem) => isUsableIn(seat.course, problem))
    .sort((a, b) => Number(b.hidden) - Number(a.hidden));
  const titles = new Map(choices.map(({ slug, title }) => [slug, title]));
  render(response, assignment ? "courses/homework/settings" : "courses/homework/new", {
    ...page,
    title: assignment?.title ?? message("homework.new"),
    form,
    rows: form.rows.map((row, index) => ({ ...row, number: index + 1, title: titles.get(row.slug) })),
    choices,
    ways: WAYS,
    defaultWeight: DEFAULT_WEIGHT,
    revision: assignment && revisionFor(response.req, revisionOfAssignment(site, assignment), error),
    warnings: assignment && (await warningsOfAssignment(site, assignment)),
  });
}

async function handleSettings(
  site: Site,
  response: Response,
  place: Place,
  save: (form: AssignmentForm) => Assignment | Promise<Assignment>,
): Promise<void> {
  const request = response.req;
  const form = { ...postedForm(assignmentSettings, request), rows: postedRows(request) };
  const rows = rearranged(request, form.rows, MOST_ASSIGNED);
  if (rows) return showForm(site, response, { ...form, rows }, { ...place, unsaved: true });
  const act = async (): Promise<string> => {
    const { slug } = await save(form);
    flash(request, message(place.assignment ? "problem.settings.saved" : "homework.created"));
    return `/courses/${place.seat.course.slug}/assignments/${slug}`;
  };
  return handleForm(response, act, (error) => showForm(site, response, form, { ...place, error }));
}

function managed(
  site: Site,
  { actor, params }: Request<{ slug: string; assignment: string }>,
): Required<Place> & { shown: AssignmentForm } {
  const seat = seatIn(site, actor, params.slug, "instructor");
  const assignment = findAssignment(site, seat, params.assignment);
  const { problems } = viewAssignment(site, seat, assignment);
  return { seat, assignment, shown: formOf(assignment, seat.course.timeZone, problems) };
}

export function assignmentSettingsPages(router: Router, site: Site): void {
  router.get("/courses/:slug/new-assignment", ({ actor, params }, response) => {
    const seat = seatIn(site, actor, params.slug, "instructor");
    const times = { opensAt: site.now(), dueAt: site.now() + WEEK_MS };
    const form = formOf({ ...DEFAULT_ASSIGNMENT, ...times }, seat.course.timeZone);
    return showForm(site, response, { ...form, dueAt: form.dueAt.replace(/T.*/, "T23:59") }, { seat });
  });

  router.post("/courses/:slug/new-assignment", (request, response) => {
    const { actor, params } = request;
    const seat = seatIn(site, actor, params.slug, "instructor");
    return handleSettings(site, response, { seat }, (form) =>
      createAssignment(site, actor, params.slug, { ...changeOf(form), ...confirmationOf(request) }),
    );
  });

  router.get("/courses/:slug/assignments/:assignment/settings", (request, response) => {
    const { shown, ...place } = managed(site, request);
    return showForm(site, response, shown, place);
  });

  router.post("/courses/:slug/assignments/:assignment/settings", (request, response) => {
    const { actor, params } = request;
    const { shown, ...place } = managed(site, request);
    return handleSettings(site, response, place, (form) =>
      changeAssignment(site, actor, params.slug, params.assignment, {
        ...changeOf(form, shown),
        ...basisOf(request),
        ...confirmationOf(request),
      }),
    );
  });

  router.post("/courses/:slug/assignments/:assignment/delete", (request, response) => {
    const { slug, assignment } = request.params;
    deleteAssignment(site, request.actor, slug, assignment);
    flash(request, message("homework.audit.deleted", { course: slug, slug: assignment }));
    response.redirect(303, `/courses/${slug}`);
  });
}

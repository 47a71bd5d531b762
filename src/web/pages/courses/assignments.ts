import type { Response, Router } from "express";
import { unreadComments } from "../../../actions/courses/comments.js";
import { findAssignment, seatIn } from "../../../actions/courses/find.js";
import { extend, readExtensions } from "../../../actions/courses/homework/extensions.js";
import { listAssignments, viewAssignment } from "../../../actions/courses/homework/read.js";
import { warningsOfAssignment } from "../../../actions/courses/homework/warnings.js";
import type { Site } from "../../../actions/site.js";
import { readLists } from "../../../actions/training/progress.js";
import { HELP_KINDS } from "../../../rules/judging/help.js";
import { type Message, message } from "../../../rules/message.js";
import { announcedTime, clockTime } from "../../../rules/times.js";
import { field, flash, formPage, type RequestAt } from "../../forms.js";
import { renderMarkdown } from "../../markdown.js";
import { render } from "../../views.js";

const EXTENSIONS = "/courses/:slug/assignments/:assignment/extensions";
type AssignmentRequest = RequestAt<typeof EXTENSIONS>;

function showExtensions(site: Site, request: AssignmentRequest, response: Response, error?: Message): void {
  const read = readExtensions(site, request.actor, request.params.slug, request.params.assignment);
  const { assignment, seat, extensions } = read;
  const announced = (time: number): string => announcedTime(time, seat.course.timeZone);
  render(response, "courses/homework/extensions", {
    ...read,
    title: assignment.title,
    error,
    classDue: announced(assignment.dueAt),
    rows: extensions.map(({ student, extendedTo, deadlines }) => ({
      student,
      extendedTo: announced(extendedTo),
      closesAt: announced(deadlines.closesAt),
      overtaken: !deadlines.extended,
    })),
    typed: {
      student: field(request, "student"),
      dueAt: error ? field(request, "dueAt") : clockTime(assignment.dueAt, seat.course.timeZone),
    },
  });
}

export function assignmentPages(router: Router, site: Site): void {
  router.get("/courses/:slug", ({ actor, params }, response) => {
    const seat = seatIn(site, actor, params.slug);
    render(response, "courses/homework/list", {
      unreadComments: unreadComments(site, actor),
      title: seat.course.title,
      seat,
      assignments: listAssignments(site, seat),
      trainingLists: readLists(site, actor, seat.course.slug),
    });
  });

  router.get("/courses/:slug/assignments/:assignment", async ({ actor, params }, response) => {
    const seat = seatIn(site, actor, params.slug);
    const assignment = findAssignment(site, seat, params.assignment);
    const about = renderMarkdown(assignment.about, `/courses/${seat.course.slug}`, site.caches.html);
    render(response, "courses/homework/overview", {
      unreadComments: unreadComments(site, actor),
      ...viewAssignment(site, seat, assignment),
      title: assignment.title,
      seat,
      about,
      formulas: about.includes("katex"),
      help: HELP_KINDS.filter((kind) => assignment.help[kind]),
      warnings: seat.teaches && (await warningsOfAssignment(site, assignment)),
    });
  });

  formPage(router, EXTENSIONS, showExtensions.bind(null, site), (request) => {
    const { actor, params } = request;
    const dueAt = field(request, "withdraw") ? null : field(request, "dueAt");
    const wanted = { student: field(request, "student"), dueAt };
    const { username } = extend(site, actor, params.slug, params.assignment, wanted);
    flash(request, message(`homework.extensions.${dueAt === null ? "withdrawn" : "granted"}`, { username }));
    return `/courses/${params.slug}/assignments/${params.assignment}/extensions`;
  });
}

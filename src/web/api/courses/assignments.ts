import { z } from "zod";
import { findAssignment, seatIn } from "../../../actions/courses/find.js";
import { assignmentJson, assignmentSchema, assignmentsJson } from "../../../actions/courses/homework/json.js";
import {
  changeAssignment,
  createAssignment,
  deleteAssignment,
} from "../../../actions/courses/homework/lifecycle.js";
import { assignmentSettings } from "../../../rules/courses/assignment.js";
import { confirm } from "../confirm.js";
import { type Route, route } from "../route.js";

const chosenProblem = z
  .union([z.string(), z.strictObject({ slug: z.string(), weight: z.number().optional() })])
  .transform((chosen) => (typeof chosen === "string" ? { slug: chosen } : chosen));

const change = z
  .strictObject({
    ...assignmentSettings.shape,
    problems: z.array(chosenProblem).describe("All of them, in order."),
  })
  .partial();

export const ASSIGNMENT_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/courses/:slug/assignments",
      summary:
        "List a course's assignments by due time; a student gets those that have opened, with their grades",
      who: "student",
      response: z.object({ assignments: z.array(assignmentSchema) }),
    },
    ({ site, actor, params, say }) => assignmentsJson(site, seatIn(site, actor, params.slug), say),
  ),
  route(
    {
      method: "post",
      path: "/courses/:slug/assignments",
      summary: "Set an assignment, as the course's instructor; without opensAt it opens at once",
      who: "student",
      body: change.extend({ confirm }).required({ title: true, dueAt: true, problems: true }),
      status: 201,
      response: assignmentSchema,
    },
    async ({ site, actor, params, body, say }) =>
      assignmentJson(
        site,
        seatIn(site, actor, params.slug),
        say,
        await createAssignment(site, actor, params.slug, body),
      ),
  ),
  route(
    {
      method: "get",
      path: "/courses/:slug/assignments/:assignment",
      summary: "Read an assignment; a student also gets their deadlines and grades",
      who: "student",
      response: assignmentSchema,
    },
    ({ site, actor, params, say }) => {
      const seat = seatIn(site, actor, params.slug);
      return assignmentJson(site, seat, say, findAssignment(site, seat, params.assignment));
    },
  ),
  route(
    {
      method: "patch",
      path: "/courses/:slug/assignments/:assignment",
      summary: "Change an assignment, as the course's instructor; what is left out stays as it is",
      who: "student",
      body: change.extend({ confirm }),
      response: assignmentSchema,
    },
    ({ site, actor, params, body, say }) => {
      const changed = changeAssignment(site, actor, params.slug, params.assignment, body);
      return assignmentJson(site, seatIn(site, actor, params.slug), say, changed);
    },
  ),
  route(
    {
      method: "delete",
      path: "/courses/:slug/assignments/:assignment",
      summary: "Delete an assignment with its extensions and overrides, as the course's instructor",
      who: "student",
    },
    ({ site, actor, params }) => deleteAssignment(site, actor, params.slug, params.assignment),
  ),
];

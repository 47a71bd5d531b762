import { z } from "zod";
import type { BookAddress } from "../../../actions/courses/gradebook.js";
import { extend, readExtensions } from "../../../actions/courses/homework/extensions.js";
import type { Site } from "../../../actions/site.js";
import { iso, withIsoTimes } from "../../../resources/json.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { courseTime } from "../../../rules/courses/assignment.js";
import { type Route, route } from "../route.js";

const extensions = z.object({
  extensions: z.array(
    z.object({
      student: z.string().describe("A username."),
      extendedTo: z.string(),
      dueAt: z.string().describe("The later of the extension and the class's due time."),
      closesAt: z.string(),
    }),
  ),
});

function extensionsJson(
  site: Site,
  actor: Actor,
  { slug, assignment }: Required<BookAddress>,
): z.input<typeof extensions> {
  return {
    extensions: readExtensions(site, actor, slug, assignment).extensions.map(
      ({ student, extendedTo, deadlines }) => ({
        student: student.username,
        extendedTo: iso(extendedTo),
        ...withIsoTimes(deadlines),
      }),
    ),
  };
}

export const EXTENSION_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/courses/:slug/assignments/:assignment/extensions",
      summary: "List an assignment's extensions, as the course's staff",
      who: "student",
      response: extensions,
    },
    ({ site, actor, params }) => extensionsJson(site, actor, params),
  ),
  route(
    {
      method: "post",
      path: "/courses/:slug/assignments/:assignment/extensions",
      summary: "Grant, move or take back a student's extension, as the course's staff",
      who: "student",
      body: z.object({
        student: z.string().describe("A username, student number or name."),
        dueAt: courseTime.nullable().describe("Null takes it back."),
      }),
      response: extensions,
    },
    ({ site, actor, params, body }) => {
      extend(site, actor, params.slug, params.assignment, body);
      return extensionsJson(site, actor, params);
    },
  ),
];

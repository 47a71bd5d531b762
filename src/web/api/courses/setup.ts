import { z } from "zod";
import { createTitledCourse } from "../../../actions/courses/create.js";
import { seatIn } from "../../../actions/courses/find.js";
import { joinCourse } from "../../../actions/courses/join.js";
import { courseJson, courseSchema } from "../../../actions/courses/json.js";
import { listCourses } from "../../../actions/courses/list.js";
import { changeCourse, courseChange, deleteCourse } from "../../../actions/courses/settings.js";
import { COURSE_ROLES } from "../../../rules/courses/course.js";
import { type Route, route } from "../route.js";

const listedCourse = courseSchema.pick({ slug: true, title: true }).extend({
  role: z.enum(COURSE_ROLES).nullable().describe("Null for an admin who is not enrolled."),
  students: z.number().nullable().describe("Null for a student."),
  instructors: z.array(z.string()),
});

const one = { path: "/courses/:slug", who: "student" } as const;

export const COURSE_SETUP_ROUTES: readonly Route[] = [
  route(
    {
      method: "get",
      path: "/courses",
      summary: "List your courses; for an admin, all",
      who: "student",
      response: z.object({ courses: z.array(listedCourse) }),
    },
    ({ site, actor }) => ({ courses: listCourses(site, actor) }),
  ),
  route(
    {
      method: "post",
      path: "/courses",
      summary: "Create a course, and become its instructor",
      who: "instructor",
      body: z.strictObject({
        title: z.string(),
        slug: z.string().optional().describe("By default, made from the title."),
        timeZone: z.string().optional().describe("An IANA name; by default, the server's."),
      }),
      status: 201,
      response: courseSchema,
    },
    async ({ site, actor, body }) => {
      const { slug } = await createTitledCourse(site, actor, body);
      return courseJson(seatIn(site, actor, slug));
    },
  ),
  route(
    {
      method: "post",
      path: "/enrolments",
      summary: "Join a course by its code; if you are in it, nothing changes",
      who: "student",
      body: z.strictObject({
        code: z.string(),
        realName: z.string().optional().describe("Needed unless you are in it."),
        studentNumber: z.string().optional(),
      }),
      response: courseSchema,
    },
    ({ site, actor, body }) => courseJson(seatIn(site, actor, joinCourse(site, actor, body).course.slug)),
  ),
  route(
    { ...one, method: "get", summary: "Read a course that you are in", response: courseSchema },
    ({ site, actor, params }) => courseJson(seatIn(site, actor, params.slug)),
  ),
  route(
    {
      ...one,
      method: "patch",
      summary: "Change a course's settings, as its instructor",
      body: courseChange.partial(),
      response: courseSchema,
    },
    ({ site, actor, params, body }) =>
      courseJson(seatIn(site, actor, changeCourse(site, actor, params.slug, body).slug)),
  ),
  route(
    {
      ...one,
      method: "delete",
      summary: "Delete a course with its roster, assignments, lists and grades, as its instructor",
      query: z.object({
        confirm: z
          .string()
          .optional()
          .describe("Its slug; needed if it has an assignment, a list or other people."),
      }),
    },
    ({ site, actor, params, query }) => deleteCourse(site, actor, params.slug, query.confirm),
  ),
];

import { Readable } from "node:stream";
import { z } from "zod";
import { gradesCsv } from "../../../actions/courses/grade-export.js";
import { readGradebook } from "../../../actions/courses/gradebook.js";
import {
  bookJson,
  cell,
  cellJson,
  gradebook,
  regradeJson,
  regrading,
} from "../../../actions/courses/grades-json.js";
import { overrideGrade, readCell } from "../../../actions/courses/overrides.js";
import { previewRegrade, regrade } from "../../../actions/courses/regrade.js";
import { sourcesZip } from "../../../actions/courses/sources.js";
import { SHEET_FORMATS } from "../../../rules/courses/grade-sheets.js";
import { MARKS } from "../../../rules/courses/gradebook.js";
import { pageQuery, type Route, route } from "../route.js";

const ASSIGNMENT = "/courses/:slug/assignments/:assignment";
const CELL = `${ASSIGNMENT}/grades/:username/:problem`;
const section = z.string().optional();

const bookQuery = pageQuery.extend({
  q: z.string().max(100).optional().describe("Part of a name, username, student number or e-mail address."),
  section,
  mark: z.enum(MARKS).optional(),
  sort: z
    .string()
    .regex(/^-?(name|number|section|total|in:.+)$/)
    .optional()
    .describe("`name`, `number`, `section`, `total` or `in:SLUG`. A leading `-` reverses it."),
});

function bookRoutes(base: "/courses/:slug" | typeof ASSIGNMENT, whose: string): Route[] {
  const common = { method: "get", who: "student" } as const;
  return [
    route(
      {
        ...common,
        path: `${base}/grades`,
        summary: `Read ${whose} gradebook, as its staff`,
        query: bookQuery,
        response: gradebook,
      },
      ({ site, actor, params, query, say }) =>
        bookJson(readGradebook(site, actor, params, { ...query, search: query.q }), query, say),
    ),
    route(
      {
        ...common,
        path: `${base}/grades.csv`,
        summary: `Download ${whose} grades for Excel, Canvas or Moodle, as its staff`,
        query: z.object({
          format: z.enum(SHEET_FORMATS).default("excel"),
          section,
          outOf: z.coerce
            .number()
            .optional()
            .describe("Scales each assignment to these points, for Canvas or Moodle."),
        }),
        response: "text/csv",
      },
      async ({ site, actor, params, query, say }) => {
        const { name, csv } = await gradesCsv(site, actor, params, { ...query, say });
        return { name, stream: Readable.from(csv) };
      },
    ),
    route(
      {
        ...common,
        path: `${base}/sources.zip`,
        summary: `Download ${whose} submissions, in a folder for each student, as its staff`,
        query: z.object({ only: z.literal("counted").optional() }),
        response: "application/zip",
      },
      ({ site, actor, params, query }) =>
        sourcesZip(site, actor, params, { countedOnly: query.only === "counted" }),
    ),
  ];
}

const onCell = { who: "student", response: cell } as const;
const onRegrade = {
  path: `${ASSIGNMENT}/regrade`,
  who: "student",
  response: regrading,
} as const;

export const GRADE_ROUTES: Route[] = [
  ...bookRoutes("/courses/:slug", "a course's"),
  ...bookRoutes(ASSIGNMENT, "an assignment's"),
  route(
    {
      ...onCell,
      method: "get",
      path: CELL,
      summary: "Read a student's grade and submissions on one problem, as their course's staff",
    },
    ({ site, actor, params }) => cellJson(readCell(site, actor, params)),
  ),
  route(
    {
      ...onCell,
      method: "post",
      path: `${CELL}/override`,
      summary: "Give a student points in place of those earned, as their course's staff",
      body: z.strictObject({ points: z.number(), reason: z.string().describe("The student sees it.") }),
    },
    ({ site, actor, params, body }) => {
      overrideGrade(site, actor, params, body);
      return cellJson(readCell(site, actor, params));
    },
  ),
  route(
    {
      ...onCell,
      method: "delete",
      path: `${CELL}/override`,
      summary: "Remove an override, as the course's staff",
    },
    ({ site, actor, params }) => {
      overrideGrade(site, actor, params, null);
      return cellJson(readCell(site, actor, params));
    },
  ),
  route(
    {
      ...onRegrade,
      method: "get",
      summary: "Learn whose grades a regrade on the current tests would change, as the course's instructor",
    },
    ({ site, actor, params }) => regradeJson(previewRegrade(site, actor, params)),
  ),
  route(
    {
      ...onRegrade,
      method: "post",
      summary: "Regrade a closed assignment on the current tests, as the course's instructor",
      body: z.strictObject({
        asOf: z.iso.datetime().optional().describe("A preview's, to leave out later changes of tests."),
      }),
    },
    ({ site, actor, params, body }) =>
      regradeJson(regrade(site, actor, params, body.asOf === undefined ? undefined : Date.parse(body.asOf))),
  ),
];

import { z } from "zod";
import { changeList, createList, deleteList } from "../../../actions/training/edit.js";
import { MOST_WITHOUT_COURSE, readGrid } from "../../../actions/training/grid.js";
import {
  editedListJson,
  editedListSchema,
  gridJson,
  gridSchema,
  listJson,
  listSchema,
  listSummaryJson,
  listSummarySchema,
} from "../../../actions/training/json.js";
import { readList, readLists } from "../../../actions/training/progress.js";
import { listDescription } from "../../../rules/training/list.js";
import { type Route, route } from "../route.js";
import { LIST_EXPORT_ROUTE } from "./export.js";

const one = { path: "/lists/:list", who: "student" } as const;
const course = z.string().optional();

export const LIST_ROUTES: readonly Route[] = [
  route(
    {
      method: "get",
      path: "/lists",
      summary: "List the training lists of your courses and of the site, with your progress",
      who: "anyone",
      query: z.object({ course: course.describe("A course's slug: only its lists.") }),
      response: z.object({ lists: z.array(listSummarySchema) }),
    },
    ({ site, actor, query, say }) => ({
      lists: readLists(site, actor, query.course).map((list) => listSummaryJson(list, say)),
    }),
  ),
  route(
    {
      method: "post",
      path: "/lists",
      summary: "Make a training list, as staff of the site or an instructor of its course",
      who: "student",
      body: listDescription.extend({
        course: course.describe("A course's slug. Without it, the list is the site's."),
      }),
      status: 201,
      response: listSchema,
    },
    async ({ site, actor, body, locale, say }) =>
      listJson(readList(site, actor, await createList(site, actor, { ...body, language: locale })), say),
  ),
  route(
    {
      ...one,
      who: "anyone",
      method: "get",
      summary: "Read a training list, with your progress",
      response: listSchema,
    },
    ({ site, actor, params, say }) => listJson(readList(site, actor, params.list), say),
  ),
  route(
    {
      method: "get",
      path: "/lists/:list/edit",
      summary: "Read a training list in all its languages, in the form that a change takes",
      who: "student",
      response: editedListSchema,
    },
    ({ site, actor, params }) => editedListJson(site, actor, params.list),
  ),
  route(
    {
      ...one,
      method: "patch",
      summary: "Change or move a training list; what is left out stays as it is",
      body: listDescription
        .omit({ slug: true })
        .extend({
          position: z.number().int().min(1).describe("From 1, among the lists of its course or of the site."),
          revision: editedListSchema.shape.revision,
        })
        .partial(),
      response: listSchema,
    },
    ({ site, actor, params, body, locale, say }) => {
      changeList(site, actor, params.list, { ...body, language: locale });
      return listJson(readList(site, actor, params.list), say);
    },
  ),
  route(
    { ...one, method: "delete", summary: "Delete a training list; its problems and submissions stay" },
    ({ site, actor, params }) => deleteList(site, actor, params.list),
  ),
  route(
    {
      method: "get",
      path: "/lists/:list/students",
      summary: "Show staff how each student stands on each problem of a list, and who is stuck",
      who: "student",
      query: z.object({
        course: course.describe(
          `For a list of the site: whose students to show. Without it, site staff get the ${MOST_WITHOUT_COURSE} who submitted last.`,
        ),
      }),
      response: gridSchema,
    },
    ({ site, actor, params, query }) => gridJson(readGrid(site, actor, params.list, query)),
  ),
  LIST_EXPORT_ROUTE,
];

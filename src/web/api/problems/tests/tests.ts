import { z } from "zod";
import {
  listVersions,
  TEST_PARTS,
  testDataOf,
  testFile,
  testsZip,
  viewTest,
} from "../../../../actions/problems/tests/read.js";
import { withIsoTimes } from "../../../../resources/json.js";
import { pageAmong } from "../../../../rules/paging.js";
import { nextPage, pageQuery, type Route, route } from "../../route.js";
import { TEST_CHANGE_ROUTES } from "./changes.js";
import { testJson } from "./schemas.js";

const listedTest = testJson.extend({ origin: z.enum(["package", "added"]) });
const preview = z.object({ text: z.string(), bytes: z.number(), cut: z.boolean() });

export const TEST_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/problems/:slug/tests",
      summary: "List a problem's tests in judging order",
      who: "instructor",
      query: pageQuery,
      response: z.object({ version: z.number(), tests: z.array(listedTest), nextPage }),
    },
    ({ site, actor, params, query }) => {
      const data = testDataOf(site, actor, params.slug);
      const page = pageAmong(query, data.tests);
      return { version: data.version, tests: page.rows, nextPage: page.nextPage };
    },
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug/tests.zip",
      summary: "Download every test, in a folder for each group",
      who: "instructor",
      response: "application/zip",
    },
    ({ site, actor, params }) => testsZip(site, actor, params.slug),
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug/tests/:name",
      summary: "Show a test, with the start of its input and answer",
      who: "instructor",
      response: listedTest.extend({ input: preview, answer: preview }),
    },
    async ({ site, actor, params }) => {
      const { test, input, answer } = await viewTest(site, actor, params.slug, params.name);
      return { ...test, input, answer };
    },
  ),
  ...TEST_PARTS.map((part) =>
    route(
      {
        method: "get",
        path: `/problems/:slug/tests/:name/${part}`,
        summary: `Download a test's ${part}`,
        who: "instructor",
        response: "text/plain",
      },
      ({ site, actor, params }) => testFile(site, actor, params.slug, params.name, part),
    ),
  ),
  route(
    {
      method: "get",
      path: "/problems/:slug/versions",
      summary: "List a problem's versions, newest first",
      who: "instructor",
      query: pageQuery,
      response: z.object({
        versions: z.array(
          z.object({
            number: z.number(),
            change: z.string(),
            author: z.string().nullable().describe("Null for the package itself and for the command line."),
            createdAt: z.iso.datetime(),
          }),
        ),
        nextPage,
      }),
    },
    ({ site, actor, say, params, query }) => {
      const page = listVersions(site, actor, params.slug, query);
      const versions = page.rows.map((row) => ({ ...withIsoTimes(row), change: say(row.change) }));
      return { versions, nextPage: page.nextPage };
    },
  ),
  ...TEST_CHANGE_ROUTES,
];

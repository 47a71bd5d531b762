import { z } from "zod";
import { onceStudied } from "../../../actions/problems/importing/publish.js";
import { readTestlib, saveTestlib } from "../../../actions/problems/importing/testlib.js";
import { importUpload } from "../../../actions/problems/importing/uploads.js";
import { importJson, importSchema } from "../../../resources/import-json.js";
import { importedSlugs, summaryOf } from "../../../rules/problems/imports.js";
import { Refusal } from "../../../rules/refusal.js";
import { flag, type Route, route } from "../route.js";

const PATIENCE_MS = 3000;

const testlib = z.object({ present: z.boolean(), version: z.string().optional() });

export const IMPORT_ROUTES: Route[] = [
  route(
    {
      method: "post",
      path: "/imports",
      summary:
        "Import the problems in one zip or XML file; answers when it is done, with 422 if none came in",
      who: "instructor",
      upload: "archive",
      body: z.strictObject({
        publish: flag
          .optional()
          .describe("Publish them. Otherwise new ones are drafts, and others keep their state."),
        draft: flag.optional().describe("Make them drafts, even those that are published."),
        slug: z.string().optional().describe("For an archive of one problem."),
        replace: flag.optional().describe("Put each problem in place of the one that has its slug."),
        course: z.string().optional().describe("The slug of a course that the problems are private to."),
      }),
      status: 201,
      response: importSchema,
    },
    async ({ site, actor, say, body, archive }) => {
      if (!archive) throw new Refusal("invalid", "import.oneFile");
      const report = await importUpload(site, actor, archive, body);
      if (importedSlugs(report).length > 0)
        return importJson(await onceStudied(site, report, PATIENCE_MS), say);
      const reasons = report.results.map((result) => say(summaryOf(result))).join("\n");
      throw new Refusal("invalid", "site.error.plain", { text: reasons });
    },
  ),
  route(
    {
      method: "get",
      path: "/testlib",
      summary: "Say whether the site has a testlib.h",
      who: "instructor",
      response: testlib,
    },
    ({ site, actor }) => readTestlib(site, actor),
  ),
  route(
    {
      method: "post",
      path: "/testlib",
      summary: "Upload the testlib.h for programs that include it and bring none",
      who: "instructor",
      upload: "required",
      body: z.strictObject({}),
      response: testlib,
    },
    ({ site, actor, files }) => saveTestlib(site, actor, files),
  ),
];

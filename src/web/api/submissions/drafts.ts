import { z } from "zod";
import { readDraftHistory } from "../../../actions/submissions/drafts/read.js";
import { deleteDrafts, saveDraft } from "../../../actions/submissions/drafts/save.js";
import { withIsoTimes } from "../../../resources/json.js";
import { Refusal } from "../../../rules/refusal.js";
import { type Route, route } from "../route.js";

const name = z
  .string()
  .describe(
    "source:LANGUAGE for a program, input for Run's input, or output:ATTEMPT:ROUND:INPUT for a pasted output.",
  );
const draft = z.object({ name, revision: z.string(), text: z.string() });
const version = z.object({
  text: z.string(),
  savedAt: z.string(),
  current: z.boolean(),
  aside: z.boolean().describe("It came with an outdated base, and did not replace the draft."),
});

export const DRAFT_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/problems/:slug/drafts",
      summary: "List your unsent work on a problem, with its last versions",
      who: "student",
      response: z.object({
        drafts: z.array(draft.extend({ versions: z.array(version).describe("Newest first.") })),
      }),
    },
    ({ site, actor, params }) => ({
      drafts: readDraftHistory(site, actor, params.slug).map((history) => ({
        ...history,
        versions: history.versions.map(withIsoTimes),
      })),
    }),
  ),
  route(
    {
      method: "post",
      path: "/problems/:slug/drafts",
      summary: "Save a draft; the one before it stays as a version",
      who: "student",
      body: z.strictObject({
        name,
        text: z
          .string()
          .describe(
            `At most 256 KiB for a program, and 1 MiB otherwise. Several files are the JSON {"files": [{"name", "text"}]}.`,
          ),
        base: z
          .string()
          .optional()
          .describe(
            "The revision that you started from. If the draft has changed since, the text is set aside: 409.",
          ),
      }),
      response: draft,
    },
    ({ site, actor, params, body }) => {
      const saved = saveDraft(site, actor, params.slug, body);
      if (saved?.contested && saved.text !== body.text) throw new Refusal("conflict", "draft.error.outdated");
      return saved ?? { ...body, revision: "" };
    },
  ),
  route(
    {
      method: "delete",
      path: "/problems/:slug/drafts",
      summary: "Delete your drafts on a problem, with all their versions",
      who: "student",
    },
    ({ site, actor, params }) => deleteDrafts(site, actor, params.slug),
  ),
];

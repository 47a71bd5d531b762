import { z } from "zod";
import { tryOrApplyBatch } from "../../../actions/problems/batch/batch.js";
import { batchJson, batchSchema } from "../../../actions/problems/batch/json.js";
import { chosenSlugs } from "../../../actions/problems/batch/selection.js";
import { problemSettingsSchema } from "../../../actions/problems/json.js";
import { helpSetting } from "../../../rules/fields.js";
import { batchEdits } from "../../../rules/problems/batch.js";
import { problemQuery } from "../../../rules/problems/library.js";
import { confirm } from "../confirm.js";
import { type Route, route } from "../route.js";

export const BATCH_ROUTES: Route[] = [
  route(
    {
      method: "patch",
      path: "/problems",
      summary: "Change several problems, all or none",
      who: "instructor",
      body: problemSettingsSchema
        .extend({
          problems: z.array(z.string()).describe("Their slugs."),
          filter: problemQuery.strict().describe("In place of `problems`: all that the list gives for this."),
          ...batchEdits.shape,
          help: helpSetting,
          dryRun: z
            .boolean()
            .describe("Saves nothing, and says what would change and whose score would move."),
          revision: z
            .string()
            .describe("From a dry run. If the problems have changed since, the answer is 409."),
          skipRefused: z
            .boolean()
            .describe("Changes the others, where a refused problem would stop them all."),
          allowEmpty: z
            .boolean()
            .describe("Needed to publish a problem on which an empty program earns points."),
          confirm,
        })
        .partial(),
      response: batchSchema,
    },
    async ({ site, actor, body, locale, say, disconnected }) => {
      const { problems, filter, dryRun, revision, skipRefused, confirm, ...change } = body;
      const slugs = chosenSlugs(site, actor, { slugs: problems, filter }, locale);
      const decision = { dryRun, revision, skipRefused, confirm };
      const plan = await tryOrApplyBatch(site, actor, { slugs, change }, decision, {
        signal: disconnected(),
      });
      return batchJson(plan, say);
    },
  ),
];

import { z } from "zod";
import { activateAccount } from "../../../actions/accounts/activation.js";
import { createToken } from "../../../actions/accounts/tokens.js";
import { importRoster, openRoster } from "../../../actions/courses/roster/import.js";
import { issueSlips } from "../../../actions/courses/roster/slips.js";
import { rosterJson, rosterSchema, slipJson, slipSchema } from "../../../resources/roster-json.js";
import { columnChoices, faultMessage, ROSTER_ENCODINGS } from "../../../rules/courses/roster.js";
import { checkedAnswers } from "../../../rules/courses/roster-answers.js";
import { Refusal } from "../../../rules/refusal.js";
import { flag, type Route, route } from "../route.js";

const rows = z.union([z.array(z.number().int()), z.string()]).optional();

export const ROSTER_ROUTES: Route[] = [
  route(
    {
      method: "post",
      path: "/courses/:slug/roster",
      summary: "Import a roster, for the course's instructors: one file, or `text`",
      who: "student",
      upload: "optional",
      body: z.strictObject({
        text: z.string().default("").describe("A pasted table, in place of a file."),
        encoding: z.enum(ROSTER_ENCODINGS).optional(),
        headerRow: z.coerce.number().int().min(0).optional().describe("0 if there is no header."),
        columns: z.string().optional().describe("Such as `number=A,name=C`."),
        same: rows.describe("Rows of `matches` that are the account's owner: `[2, 5]`, `2,5` or `all`."),
        different: rows.describe("Rows of `matches` that are someone else, and get their own account."),
        dryRun: flag.optional().describe("Changes nothing, and lists every refused row."),
      }),
      response: rosterSchema,
    },
    async ({ site, actor, say, params: { slug }, body, files }) => {
      if (files.length > (body.text ? 0 : 1)) throw new Refusal("invalid", "roster.error.oneSource");
      const choices = { ...body, columns: columnChoices(body.columns) };
      const roster = await openRoster(site, actor, slug, files[0]?.bytes ?? body.text, choices);
      const report = importRoster(site, actor, slug, roster, {
        dryRun: body.dryRun,
        ...checkedAnswers(body),
      });
      const [fault] = report.faults;
      if (fault && !body.dryRun)
        throw new Refusal("invalid", "roster.error.refused", {
          count: report.faults.length,
          first: faultMessage(fault),
        });
      return rosterJson(report, say);
    },
  ),
  route(
    {
      method: "post",
      path: "/courses/:slug/slips",
      summary: "Issue new activation codes, for the course's instructors; earlier ones stop working",
      who: "student",
      body: z.strictObject({
        username: z.string().optional().describe("Without it, everyone who is not yet activated."),
      }),
      status: 201,
      response: z.object({ slips: z.array(slipSchema) }),
    },
    ({ site, actor, params, body }) => ({
      slips: issueSlips(site, actor, params.slug, body.username).map(slipJson),
    }),
  ),
  route(
    {
      method: "post",
      path: "/activate",
      summary: "Use an activation code to choose a password, and get an API token",
      who: "anyone",
      body: z.object({ code: z.string(), password: z.string(), label: z.string().default("") }),
      status: 201,
      response: z.object({ username: z.string(), token: z.string() }),
    },
    async ({ site, body, address }) => {
      const account = await activateAccount(site, body, address);
      return { username: account.username, token: createToken(site, account, { label: body.label }).token };
    },
  ),
];

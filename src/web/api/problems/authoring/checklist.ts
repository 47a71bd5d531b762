import { z } from "zod";
import {
  type Checklist,
  FIXES,
  OUTCOMES,
  readChecklist,
  startChecks,
} from "../../../../actions/problems/authoring/checklist.js";
import type { Say } from "../../../../resources/catalogue.js";
import { VERDICTS } from "../../../../rules/judging/verdict.js";
import { type Route, route } from "../../route.js";

const response = z.object({
  publishable: z.boolean().describe("Every group with points has a test."),
  emptyScore: z.number().describe("What an empty program earns. Above 0, publishing needs `allowEmpty`."),
  status: z.enum(["unchecked", "running", "done", "failed"]).describe("Of the checks that run programs."),
  failure: z.string().optional(),
  items: z.array(
    z.object({
      outcome: z.enum(OUTCOMES),
      text: z.string(),
      fix: z.enum(FIXES).describe("A page under the problem's."),
    }),
  ),
  solutions: z.array(
    z.object({
      name: z.string(),
      verdict: z.enum(VERDICTS),
      score: z.number(),
      slowestMs: z.number(),
      surprise: z.string().optional(),
    }),
  ),
  suggestedTimeLimitMs: z.number().optional(),
});

function replyOf({ publishable, emptyScore, items, task }: Checklist, say: Say): z.input<typeof response> {
  return {
    publishable,
    emptyScore,
    status: !task || task.status === "stopped" ? "unchecked" : task.status,
    failure: task?.failure && say(task.failure),
    items: items.map((item) => ({ ...item, text: say(item.text) })),
    solutions: (task?.result?.judged ?? []).map(({ name, result, slowestMs, surprise }) => ({
      ...result,
      name,
      slowestMs,
      surprise: surprise && say(surprise),
    })),
    suggestedTimeLimitMs: task?.result?.suggestedMs,
  };
}

const checklist = {
  path: "/problems/:slug/edit/checklist",
  who: "instructor",
  response,
} as const;

export const CHECKLIST_ROUTES: Route[] = [
  route(
    { ...checklist, method: "get", summary: "Read the checklist before publishing" },
    async ({ site, actor, params, say }) => replyOf(await readChecklist(site, actor, params.slug), say),
  ),
  route(
    {
      ...checklist,
      method: "post",
      summary: "Verify the tests and judge the example solutions, and wait for the result",
    },
    async ({ site, actor, params, say }) => {
      await startChecks(site, actor, params.slug).ended;
      return replyOf(await readChecklist(site, actor, params.slug), say);
    },
  ),
];

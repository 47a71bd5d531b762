import type { Router } from "express";
import { readChecklist, startChecks } from "../../../../actions/problems/authoring/checklist.js";
import { REFERENCE } from "../../../../actions/problems/authoring/checks.js";
import { saveJudging } from "../../../../actions/problems/authoring/judging.js";
import { changeProblemSettings } from "../../../../actions/problems/settings.js";
import type { Site } from "../../../../actions/site.js";
import { message } from "../../../../rules/message.js";
import { flagsOf, stateOf } from "../../../../rules/problems/states.js";
import { field } from "../../../forms.js";
import { confirmationOf } from "../../../revisions.js";
import { editorPage, numberField } from "./editor.js";

export function checklistPage(router: Router, site: Site): void {
  editorPage(router, site, {
    path: "checklist",
    section: "checklist",
    view: "problems/authoring/checklist",
    async data(request, { problem, current }, error) {
      const checklist = await readChecklist(site, request.actor, problem.slug);
      const { judged = [], suggestedMs } = checklist.task?.result ?? {};
      return {
        ...checklist,
        error,
        allowedEmpty: field(request, "allowEmpty") !== "",
        running: checklist.task?.status === "running",
        faulty: checklist.items.some(({ outcome }) => outcome === "failed"),
        state: stateOf(problem),
        solutions: judged.map((solution) => ({ ...solution, isReference: solution.name === REFERENCE })),
        limit: suggestedMs && {
          suggestedMs,
          suggested: suggestedMs / 1000,
          current: current.timeLimitMs / 1000,
          offered: suggestedMs !== current.timeLimitMs && problem.origin !== "folder",
        },
      };
    },
    async save(request, slug) {
      const { actor } = request;
      if (field(request, "do") === "publish") {
        const allowEmpty = field(request, "allowEmpty") !== "";
        await changeProblemSettings(site, actor, slug, {
          ...flagsOf("published"),
          ...confirmationOf(request),
          allowEmpty,
        });
        return { next: `/problems/${encodeURIComponent(slug)}`, notes: [message("edit.check.published")] };
      }
      if (field(request, "timeLimitMs"))
        saveJudging(site, actor, slug, { timeLimitMs: numberField(request, "timeLimitMs") });
      startChecks(site, actor, slug);
      return { notes: [] };
    },
  });
}

import type { Request, Response, Router } from "express";
import { batchSummary, OUTDATED, rejudgedIn } from "../../../../actions/problems/batch/batch.js";
import type { BatchRow } from "../../../../actions/problems/batch/row.js";
import {
  applyBatchTask,
  type BatchTask,
  discardBatchTask,
  findBatchTask,
  startBatchTask,
} from "../../../../actions/problems/batch/task.js";
import { EMPTY_SCORES } from "../../../../actions/problems/settings.js";
import type { Site } from "../../../../actions/site.js";
import type { RejudgePreview } from "../../../../rules/judging/rejudge.js";
import { type Message, message } from "../../../../rules/message.js";
import { field, flash, formPage, queryText } from "../../../forms.js";
import { render } from "../../../views.js";
import { previewView } from "../tests/preview.js";
import { previewPath } from "./form.js";

const ROWS_UNFOLDED = 20;
const ORDER: readonly BatchRow["outcome"][] = ["refused", "changed", "unchanged"];

/** The rejudges of all the problems, as one. */
function together(rows: readonly BatchRow[]): RejudgePreview {
  const sum = (count: "elsewhere" | "unaffected" | "unknown" | "kept"): number =>
    rows.reduce((total, { preview }) => total + (preview?.[count] ?? 0), 0);
  return {
    changes: rows.flatMap(({ preview }) => preview?.changes ?? []),
    elsewhere: sum("elsewhere"),
    unaffected: sum("unaffected"),
    unknown: sum("unknown"),
    kept: sum("kept"),
  };
}

function showPreview(response: Response, task: BatchTask, error?: Message): void {
  const { plan, applied, about } = task;
  const shown = applied ?? plan;
  const tense = applied ? "did" : "would";
  const rows = ORDER.flatMap((wanted) => shown?.rows.filter(({ outcome }) => outcome === wanted) ?? []);
  const refused = rows.filter(({ reason }) => reason);
  const unfolded = refused.length + ROWS_UNFOLDED;
  const rejudge = previewView(together(rows));
  const moves = rows.flatMap(
    ({ title, preview }) => preview?.changes.map((move) => ({ ...move, title })) ?? [],
  );
  render(response, "problems/batch/preview", {
    title: message(`batch.${tense}.title`),
    error,
    task,
    liveAt: previewPath(task),
    running: task.status === "running",
    planning: task.status === "running" && !shown,
    applied: applied !== undefined,
    outdated: error?.key === OUTDATED,
    summary: shown && batchSummary(shown, tense),
    rows: rows.slice(0, unfolded),
    more: rows.slice(unfolded),
    changed: rows.filter(({ outcome }) => outcome === "changed").length,
    refused: refused.length,
    emptyScores: refused.some(({ reason }) => reason?.key === EMPTY_SCORES),
    consequences: rows.flatMap(({ consequences }) => consequences),
    rejudges: !applied && rejudgedIn(rows) > 0,
    rejudgeSummary: rejudge.summary,
    moves: moves.slice(0, rejudge.changes.length),
    moreMoves: rejudge.more,
    formPath: `/edit-problems?${about.query}&task=${task.id}`,
  });
}

async function decide(site: Site, request: Request, task: BatchTask): Promise<string> {
  const { actor } = request;
  const decision = task.applied ? undefined : field(request, "do");
  if (decision === "apply") await applyBatchTask(site, actor, task, field(request, "confirm") !== "");
  if (decision === "discard") {
    discardBatchTask(site, task);
    flash(request, message("batch.discarded"));
    return "/";
  }
  if (decision !== "again") return previewPath(task);
  const { change } = task.about;
  const allowEmpty = change.allowEmpty || field(request, "allowEmpty") !== "";
  return previewPath(await startBatchTask(site, actor, { ...task.about, change: { ...change, allowEmpty } }));
}

export function batchPreviewPage(router: Router, site: Site): void {
  const taskOf = (request: Request): BatchTask | undefined =>
    findBatchTask(site, request.actor, queryText(request, "task"));
  const leave = (request: Request): string => {
    flash(request, message("batch.gone"));
    return "/";
  };
  formPage(
    router,
    "/edit-problems/preview",
    (request, response, error) => {
      const task = taskOf(request);
      if (task) showPreview(response, task, error);
      else response.redirect(303, leave(request));
    },
    (request) => {
      const task = taskOf(request);
      return task ? decide(site, request, task) : leave(request);
    },
  );
}

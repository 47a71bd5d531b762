import type { Router } from "express";
import { managedContest, visitOf } from "../../../actions/contests/find.js";
import { type Reveal, readReveal } from "../../../actions/contests/reveal.js";
import { readUnsettled, unfreeze } from "../../../actions/contests/thaw.js";
import type { Site } from "../../../actions/site.js";
import { frozenFromMs } from "../../../rules/contests/phase.js";
import { type Message, message } from "../../../rules/message.js";
import { flash, queryText } from "../../forms.js";
import { render } from "../../views.js";
import { askedFirst } from "./ask-first.js";
import { tableOf } from "./standings-table.js";

/** Rows shown above and below the current one; more than any screen holds. */
const REACH = 50;

/** What the last step did, in words. */
function newsOf({ steps, step, rows, problems }: Reveal): Message {
  const last = steps[step - 1];
  const row = last && rows[last.to];
  if (!last || !row) return message(steps.length > 0 ? "standings.reveal.ready" : "standings.reveal.nothing");
  const cell = row.cells[last.column];
  const score = cell?.score ?? 0;
  const unsolved = cell?.pending ? "unjudged" : score > 0 ? "scored" : "unsolved";
  const outcome = message(`standings.reveal.${cell?.solvedMinute === null ? unsolved : "solved"}`, {
    name: row.name,
    label: problems[last.column]?.label ?? "",
    score,
  });
  return row.rank === null ? outcome : message("standings.reveal.ranked", { outcome, rank: row.rank });
}

export function revealPages(router: Router, site: Site): void {
  router.get("/contests/:slug/reveal", (request, response) => {
    const { actor, params } = request;
    const unsettled = readUnsettled(site, actor, params.slug);
    const reveal = readReveal(site, actor, params.slug, Number.parseInt(queryText(request, "step"), 10) || 0);
    const { visit, steps, step, problems } = reveal;
    const [last, next] = [steps[step - 1], steps[step]];
    const first = Math.max(0, (next?.from ?? 0) - REACH);
    const rows = reveal.rows.slice(first, first + 2 * REACH);
    render(response, "contests/standings/reveal", {
      title: message("standings.reveal.title", { contest: visit.contest.title }),
      visit,
      ...unsettled,
      table: tableOf(request, visit.contest, { problems, rows }, ({ participantId }) => ({
        next: participantId === next?.participantId ? next.column : undefined,
        uncovered: participantId === last?.participantId ? last.column : undefined,
      })),
      news: newsOf(reveal),
      step,
      steps: steps.length,
      back: last && { step: step - 1 },
      next: next && { step: step + 1 },
      canUnfreeze: frozenFromMs(visit.contest) !== undefined,
    });
  });

  router.post("/contests/:slug/unfreeze", (request, response) => {
    const { contest, manager } = managedContest(site, request.actor, request.params.slug);
    const visit = visitOf(site, manager, contest);
    if (askedFirst(response, { visit, tab: "standings", words: message("contest.ask.unfreeze") })) return;
    unfreeze(site, request.actor, request.params.slug);
    flash(request, message("standings.unfreeze.done"));
    response.redirect(303, `/contests/${encodeURIComponent(request.params.slug)}/standings`);
  });
}

import type { Router } from "express";
import type { Spread } from "../../../actions/operations/meters.js";
import { readOperations } from "../../../actions/operations/overview.js";
import { tidyNow } from "../../../actions/operations/tidying/schedule.js";
import type { Site } from "../../../actions/site.js";
import { placeOfSubmission } from "../../../actions/submissions/submissions.js";
import { durationMessage, warningsOf } from "../../../resources/operations-json.js";
import { type Message, message } from "../../../rules/message.js";
import { idParameter } from "../../forms.js";
import { render } from "../../views.js";

const TOPIC = "task:operations";
const REFRESH_MS = 3000;

function spreadMessage(spread?: Spread): Message | undefined {
  return (
    spread &&
    message("operations.spread", {
      median: durationMessage(spread.medianMs),
      longest: durationMessage(spread.longestMs),
    })
  );
}

export function operationsPages(router: Router, site: Site): void {
  let refreshIsDue = false;

  /** The figures change with the clock. Each reading asks for the next, so nothing ticks once the page is closed. */
  function refreshSoon(): void {
    if (refreshIsDue) return;
    refreshIsDue = true;
    setTimeout(() => {
      refreshIsDue = false;
      site.events.publish(TOPIC);
    }, REFRESH_MS).unref();
  }

  router.get("/manage/operations", async ({ actor }, response) => {
    const operations = await readOperations(site, actor);
    const { lanes, workers, tidying } = operations;
    refreshSoon();
    render(response, "operations/operations", {
      ...operations,
      title: message("operations.title"),
      topic: TOPIC,
      warnings: warningsOf(operations),
      lanes: lanes.map((lane) => ({
        ...lane,
        oldest: lane.waiting > 0 ? durationMessage(lane.oldestWaitMs) : undefined,
        wait: spreadMessage(lane.recentWait),
        judging: spreadMessage(lane.recentJudging),
      })),
      workers: workers.map((worker) => ({
        ...worker,
        silence: durationMessage(Math.max(0, site.now() - Date.parse(worker.seenAt))),
      })),
      tidiedAt: tidying.last && Date.parse(tidying.last.at),
    });
  });

  router.post("/manage/operations/tidy", ({ actor }, response) => {
    void tidyNow(site, actor);
    response.redirect(303, "/manage/operations");
  });

  // A waiting submission's page asks for this alone, which is far cheaper than the page.
  router.get("/submissions/:id/place", (request, response) => {
    const place = placeOfSubmission(site, request.actor, idParameter(request));
    response.json({ place, text: place && request.say(message("operations.place", { place })) });
  });
}

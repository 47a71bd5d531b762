import type { Request, Response, Router } from "express";
import { managedContest } from "../../../actions/contests/find.js";
import { contestJudging, retryJudgeErrors } from "../../../actions/contests/judging.js";
import { decideContestRejudge, startContestRejudge } from "../../../actions/contests/rejudging.js";
import type { Site } from "../../../actions/site.js";
import { type Message, message } from "../../../rules/message.js";
import { field, flash, handleForm } from "../../forms.js";
import { render } from "../../views.js";
import { previewView } from "../problems/tests/preview.js";

function showJudging(site: Site, response: Response, slug: string, error?: Message): void {
  const judging = contestJudging(site, response.req.actor, slug);
  const { task } = judging;
  const { contest } = judging.visit;
  render(response, "contests/judging", {
    ...judging,
    title: message("judging.title", { contest: contest.title }),
    error,
    preview: task?.result && previewView(task.result),
    topics: ["jobs", "problems", `standings:${contest.id}`, ...(task ? [task.topic] : [])].join(),
    behind: judging.problems.some(({ version, latest }) => version !== latest),
  });
}

async function carryOut(site: Site, request: Request, slug: string): Promise<void> {
  const { actor } = request;
  managedContest(site, actor, slug);
  const wish = field(request, "do");
  if (wish === "latest" || wish === "afresh") {
    await startContestRejudge(site, actor, slug, {
      problem: field(request, "problem"),
      afresh: wish === "afresh",
    });
  } else if (wish === "apply" || wish === "discard") {
    flash(request, decideContestRejudge(site, actor, field(request, "task"), wish));
  } else if (wish === "retry") {
    const only = field(request, "submission");
    const count = retryJudgeErrors(site, actor, slug, only ? Number(only) : undefined);
    flash(request, message("judging.errors.queued", { count }));
  }
}

export function judgingPages(router: Router, site: Site): void {
  router.get("/contests/:slug/judging", (request, response) =>
    showJudging(site, response, request.params.slug),
  );

  router.post("/contests/:slug/judging", (request, response) => {
    const { slug } = request.params;
    return handleForm(
      response,
      async () => {
        await carryOut(site, request, slug);
        return `/contests/${encodeURIComponent(slug)}/judging`;
      },
      (error) => showJudging(site, response, slug, error),
    );
  });
}

import type { Request, Response, Router } from "express";
import { managedContest } from "../../../actions/contests/find.js";
import { contestJudging, retryJudgeErrors } from "../../../actions/contests/judging.js";
import { decideContestRejudge, startContestRejudge } from "../../../actions/contests/rejudging.js";
import type { Site } from "../../../actions/site.js";
import { type Message, message } from "../../../rules/message.js";
import { field, flash, formPage } from "../../forms.js";
import { render } from "../../views.js";
import { previewView } from "../problems/tests/preview.js";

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
  function show({ actor, params }: Request<{ slug: string }>, response: Response, error?: Message): void {
    const judging = contestJudging(site, actor, params.slug);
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

  formPage(router, "/contests/:slug/judging", show, async (request) => {
    const { slug } = request.params;
    await carryOut(site, request, slug);
    return `/contests/${encodeURIComponent(slug)}/judging`;
  });
}

import type { Router } from "express";
import { judgeErrors } from "../../../actions/judging/rejudge.js";
import { judgeStatus } from "../../../actions/judging/status.js";
import type { Site } from "../../../actions/site.js";
import { message } from "../../../rules/message.js";
import { render } from "../../views.js";

export function judgeStatusPages(router: Router, site: Site): void {
  router.get("/manage/judge", async ({ actor }, response) => {
    const status = await judgeStatus(site, actor);
    render(response, "judging/status", {
      ...status,
      title: message("manage.judge.title"),
      errors: judgeErrors(site, actor),
    });
  });
}

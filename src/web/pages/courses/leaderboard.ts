import type { Router } from "express";
import { readCourseLeaderboard } from "../../../actions/courses/leaderboard.js";
import type { Site } from "../../../actions/site.js";
import { message } from "../../../rules/message.js";
import { requestedPage } from "../../forms.js";
import { render } from "../../views.js";
import { FEW_PROBLEMS } from "../submissions/leaderboard.js";

export function courseLeaderboardPages(router: Router, site: Site): void {
  router.get("/courses/:slug/leaderboard", (request, response) => {
    const { seat, board } = readCourseLeaderboard(
      site,
      request.actor,
      request.params.slug,
      requestedPage(request),
    );
    render(response, "submissions/leaderboard/course", {
      title: message("privacy.board.title", { course: seat.course.title }),
      wide: board.problems.length > FEW_PROBLEMS,
      seat,
      board,
    });
  });
}

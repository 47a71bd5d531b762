import type { Router } from "express";
import { readCourseLeaderboard } from "../../../actions/courses/leaderboard.js";
import type { Site } from "../../../actions/site.js";
import { message } from "../../../rules/message.js";
import { render } from "../../views.js";
import { layoutOf, requestedBoard } from "../submissions/leaderboard.js";

export function courseLeaderboardPages(router: Router, site: Site): void {
  router.get("/courses/:slug/leaderboard", (request, response) => {
    const { seat, board } = readCourseLeaderboard(
      site,
      request.actor,
      request.params.slug,
      requestedBoard(request),
    );
    render(response, "submissions/leaderboard/course", {
      title: message("privacy.board.title", { course: seat.course.title }),
      ...layoutOf(board),
      seat,
      board,
    });
  });
}

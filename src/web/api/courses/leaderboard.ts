import { z } from "zod";
import { readCourseLeaderboard } from "../../../actions/courses/leaderboard.js";
import { pageQuery, type Route, route } from "../route.js";
import { board, standing } from "../submissions/leaderboard.js";

const row = standing.extend({
  user: z.string().describe("An alias for this course alone, or a real name, as the course has chosen."),
  cells: standing.shape.cells.describe("Empty for students while the course shows aliases."),
  person: z
    .object({ username: z.string(), realName: z.string().nullable() })
    .nullable()
    .describe("Null for all but the course's staff."),
});

export const COURSE_LEADERBOARD_ROUTES: Route[] = [
  route(
    {
      method: "get",
      path: "/courses/:slug/leaderboard",
      summary: "Rank a course's students by their best scores on the problems of its opened assignments",
      who: "student",
      query: pageQuery,
      response: board.extend({ rows: z.array(row) }),
    },
    ({ site, actor, params, query }) => readCourseLeaderboard(site, actor, params.slug, query).board,
  ),
];

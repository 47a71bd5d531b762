import type { Actor } from "../../rules/accounts/access.js";
import { courseAlias } from "../../rules/accounts/public-names.js";
import type { Member } from "../../rules/courses/course.js";
import { Refusal } from "../../rules/refusal.js";
import { columnsAmong } from "../../rules/submissions/leaderboard.js";
import { assignedProblems, assignmentsOf } from "../../store/courses/assignments.js";
import { memberOf } from "../../store/courses/courses.js";
import { present } from "../../store/database.js";
import type { Problem } from "../../store/problems/problems.js";
import { bestSubmissionsIn, courseRanking, type RankedUser } from "../../store/submissions/leaderboard.js";
import { problemsFor } from "../problems/problem-for.js";
import { secretSeed } from "../problems/secret-seeds.js";
import type { Site } from "../site.js";
import {
  type BoardRequest,
  boardOf,
  type RankedPage,
  type Scorecard,
  scorecardOf,
} from "../submissions/leaderboard.js";
import { type Seat, seatIn } from "./find.js";

interface CourseScorecard extends Scorecard {
  /** Null for all but the course's staff. */
  readonly person: Pick<Member, "username" | "realName"> | null;
}

/** In the order in which they fall due. */
function openedProblems(site: Site, { course, account }: Seat): Problem[] {
  const known = new Map(problemsFor(site, account).map((problem) => [problem.id, problem]));
  const ids = assignmentsOf(site.db, course.id)
    .filter(({ opensAt }) => opensAt <= site.now())
    .flatMap(({ id }) => assignedProblems(site.db, id).map(({ problemId }) => problemId));
  return [...new Set(ids)].flatMap((id) => known.get(id) ?? []);
}

/** It goes by the best scores of the work sent for the course, which no deadline, extension or override touches. */
export function readCourseLeaderboard(
  site: Site,
  actor: Actor,
  slug: string,
  request: BoardRequest,
): { seat: Seat; board: RankedPage<CourseScorecard> } {
  const seat = seatIn(site, actor, slug);
  const { course, grades } = seat;
  if (course.leaderboard === "hidden" && !grades) throw new Refusal("forbidden", "privacy.board.hidden");
  const counted = openedProblems(site, seat);
  const aliased = course.leaderboard === "nicknames";
  // A row of scores could be looked up on the site's leaderboard, under its owner's name.
  const totalsOnly = aliased && !grades;
  const problems = totalsOnly ? [] : columnsAmong(counted, request.range);
  const rowOf = (entrant: RankedUser): CourseScorecard => {
    const { username, realName } = present(memberOf(site.db, course.id, entrant.id));
    const bests = bestSubmissionsIn(site.db, course.id, entrant.id);
    return {
      ...scorecardOf(site, actor, entrant, counted, bests, problems),
      user: aliased
        ? courseAlias(secretSeed(site, `alias ${course.id} ${entrant.id}`))
        : (realName ?? entrant.name),
      person: grades ? { username, realName } : null,
    };
  };
  const ranking = courseRanking(
    site.db,
    course.id,
    counted.map(({ id }) => id),
  );
  return {
    seat,
    board: { ...boardOf(actor, ranking, request, rowOf), problems, counted: totalsOnly ? [] : counted },
  };
}

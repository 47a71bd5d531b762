import type { Actor } from "../../rules/accounts/access.js";
import { courseAlias } from "../../rules/accounts/public-names.js";
import type { Member } from "../../rules/courses/course.js";
import type { PageRequest } from "../../rules/paging.js";
import { Refusal } from "../../rules/refusal.js";
import { assignedProblems, assignmentsOf } from "../../store/courses/assignments.js";
import { memberOf } from "../../store/courses/courses.js";
import { present } from "../../store/database.js";
import type { Problem } from "../../store/problems/problems.js";
import { bestSubmissionsIn, courseRanking, type RankedUser } from "../../store/submissions/leaderboard.js";
import { problemsFor } from "../problems/problem-for.js";
import { secretSeed } from "../problems/secret-seeds.js";
import type { Site } from "../site.js";
import { boardOf, type RankedPage, type Scorecard, scorecardOf } from "../submissions/leaderboard.js";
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
  request: PageRequest,
): { seat: Seat; board: RankedPage<CourseScorecard> } {
  const seat = seatIn(site, actor, slug);
  const { course, grades } = seat;
  if (course.leaderboard === "hidden" && !grades) throw new Refusal("forbidden", "privacy.board.hidden");
  const problems = openedProblems(site, seat);
  const aliased = course.leaderboard === "nicknames";
  // A row of scores could be looked up on the site's leaderboard, under its owner's name.
  const totalsOnly = aliased && !grades;
  const rowOf = (entrant: RankedUser): CourseScorecard => {
    const { username, realName } = present(memberOf(site.db, course.id, entrant.id));
    const bests = bestSubmissionsIn(site.db, course.id, entrant.id);
    const scorecard = scorecardOf(site, actor, entrant, problems, bests);
    return {
      ...scorecard,
      user: aliased
        ? courseAlias(secretSeed(site, `alias ${course.id} ${entrant.id}`))
        : (realName ?? entrant.name),
      cells: totalsOnly ? [] : scorecard.cells,
      person: grades ? { username, realName } : null,
    };
  };
  const ranking = courseRanking(
    site.db,
    course.id,
    problems.map(({ id }) => id),
  );
  return {
    seat,
    board: { ...boardOf(actor, ranking, request, rowOf), problems: totalsOnly ? [] : problems },
  };
}

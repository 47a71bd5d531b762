import { type Actor, isStaff, maySeeWorkOf } from "../rules/access.js";
import { Refusal } from "../rules/refusal.js";
import { ranking } from "../store/leaderboard.js";
import type { Problem } from "../store/problems.js";
import type { ListedSubmission } from "../store/submission-list.js";
import { userByName } from "../store/users.js";
import { countedProblems, type History, historyOf, type Scorecard, scorecardOf } from "./leaderboard.js";
import type { Site } from "./site.js";
import { listSubmissions } from "./submission-list.js";

const RECENT_SUBMISSIONS = { page: 1, limit: 10 };

export interface Profile extends Scorecard, History {
  readonly rank: number | null;
  readonly staff: boolean;
  readonly disabled: boolean;
  /** In the order of the cells. */
  readonly problems: Problem[];
  /** The latest few; null for all but their owner and staff. */
  readonly submissions: ListedSubmission[] | null;
}

/** To all but staff, a disabled account is refused exactly as a missing one is. */
export function readProfile(site: Site, actor: Actor, username: string): Profile {
  const user = userByName(site.db, username);
  if (!user || (user.disabled && !isStaff(actor))) {
    throw new Refusal("not_found", "leaderboard.profile.notFound", { username });
  }
  const problems = countedProblems(site);
  const rank = ranking(site.db).findIndex((entrant) => entrant.id === user.id) + 1;
  return {
    ...scorecardOf(site, actor, user, problems),
    ...historyOf(site, user),
    rank: rank > 0 ? rank : null,
    staff: isStaff(user),
    disabled: user.disabled,
    problems,
    submissions: maySeeWorkOf(actor, user.id)
      ? listSubmissions(site, actor, { user: user.username }, RECENT_SUBMISSIONS).rows
      : null,
  };
}

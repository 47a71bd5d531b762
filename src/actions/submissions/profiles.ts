import type { ListedSubmission } from "../../resources/submission-json.js";
import { type Actor, isStaff } from "../../rules/accounts/access.js";
import { Refusal } from "../../rules/refusal.js";
import { presenceOf } from "../../store/accounts/public-names.js";
import type { Problem } from "../../store/problems/problems.js";
import { bestSubmissionsOf, scoredSubmissionsOf, siteRanking } from "../../store/submissions/leaderboard.js";
import { knowsWho, userKnownAs } from "../accounts/privacy/names.js";
import { mayOverseeUser, overseen } from "../courses/oversight.js";
import type { Site } from "../site.js";
import { countedProblems, type History, historyOf, type Scorecard, scorecardOf } from "./leaderboard.js";
import { listSubmissions } from "./list.js";

const RECENT_SUBMISSIONS = { page: 1, limit: 10 };

interface Profile extends Scorecard, History {
  readonly rank: number | null;
  readonly staff: boolean;
  readonly disabled: boolean;
  readonly unlisted: boolean;
  /** A private username, for its owner and their staff; otherwise null. */
  readonly username: string | null;
  /** In the order of the cells. */
  readonly problems: Problem[];
  /** The latest few; null for all but their owner and staff. */
  readonly submissions: ListedSubmission[] | null;
}

/** To outsiders, a disabled or unlisted account, or a private username, is refused exactly as a missing one is. */
export function readProfile(site: Site, actor: Actor, username: string): Profile {
  const missing = new Refusal("not_found", "leaderboard.profile.notFound", { username });
  const user = userKnownAs(site, actor, username);
  if (!user || (user.disabled && !isStaff(actor))) throw missing;
  const presence = presenceOf(site.db, user.id);
  const unlisted = presence.unlisted || presence.unlistedByCourse;
  const known = knowsWho(site, actor, user);
  if (unlisted && !known) throw missing;
  const entrant = { id: user.id, name: presence.publicName };
  const problems = countedProblems(site);
  // Enrolling someone opens their closed profile, which must not show how they did in other courses.
  const shown = <Row extends { readonly submissionId: number }>(rows: Row[]): Row[] => {
    if (!unlisted || actor?.id === user.id) return rows;
    const readable = overseen(
      site,
      actor,
      rows.map(({ submissionId }) => submissionId),
    );
    return rows.filter(({ submissionId }) => readable.has(submissionId));
  };
  return {
    ...scorecardOf(site, actor, entrant, problems, shown(bestSubmissionsOf(site.db, user.id))),
    ...historyOf(site, actor, entrant, shown(scoredSubmissionsOf(site.db, user.id))),
    rank: siteRanking(site.db).rankOf(user.id),
    staff: isStaff(user),
    disabled: user.disabled,
    unlisted,
    username: known && presence.nickname !== null ? user.username : null,
    problems,
    submissions:
      actor?.id === user.id || mayOverseeUser(site, actor, user)
        ? listSubmissions(site, actor, { user: entrant.name }, RECENT_SUBMISSIONS).rows
        : null,
  };
}

import { type Actor, demand } from "../../rules/accounts/access.js";
import { arrivalOf, type Clarification } from "../../rules/contests/clarifications.js";
import type { ContestProblem, Participant } from "../../rules/contests/contest.js";
import { MINUTE_MS } from "../../rules/durations.js";
import { Refusal } from "../../rules/refusal.js";
import { clarificationsOf, insertReads, readClarificationIds } from "../../store/contests/clarifications.js";
import { contestsDuring } from "../../store/contests/members.js";
import { participantById } from "../../store/contests/participants.js";
import type { Site } from "../site.js";
import { type Visit, visitContest } from "./find.js";
import { contestProblemsFor } from "./problems.js";

/** A page that is opened this long before the start follows the contest too. */
const LEAD_MS = 60 * MINUTE_MS;

/** A clarification as one reader may know it. */
interface Notice extends Pick<Clarification, "id" | "question" | "answer" | "public" | "revision"> {
  readonly problem?: ContestProblem;
  /** When it was answered, or else asked. */
  readonly at: number;
  readonly corrected: boolean;
  /** For staff only. */
  readonly asker?: string;
  readonly own: boolean;
  readonly unread: boolean;
}

export interface News {
  readonly visit: Visit;
  readonly problems: readonly ContestProblem[];
  /** The latest first. */
  readonly notices: readonly Notice[];
  /** When the next recorded one reaches a virtual participant. */
  readonly nextAt?: number;
}

/** The topics on which news changes, as `data-live` takes them. The contest's own covers its start, and commands. */
export function newsTopics({ visit: { contest } }: News): string {
  return `contest:${contest.id},news:${contest.id}`;
}

function noticeOf(item: Clarification, problems: readonly ContestProblem[]): Notice {
  const { id, question, answer, revision } = item;
  return {
    id,
    question,
    answer,
    revision,
    public: item.public,
    problem: problems.find((problem) => problem.id === item.problemId),
    at: item.answeredAt ?? item.createdAt,
    corrected: revision > 1,
    own: false,
    unread: false,
  };
}

function staffNews(site: Site, actor: Actor, visit: Visit): News {
  const { id } = visit.contest;
  const problems = contestProblemsFor(site, actor, visit);
  const notices = clarificationsOf(site.db, id).map((item) => ({
    ...noticeOf(item, problems),
    asker: item.participantId === null ? undefined : participantById(site.db, item.participantId).name,
  }));
  notices.sort((one, other) => other.at - one.at);
  return { visit, problems, notices };
}

function contestantNews(site: Site, actor: Actor, visit: Visit, participant: Participant): News {
  demand(actor, "student");
  const { contest } = visit;
  const problems = contestProblemsFor(site, actor, visit);
  const read = readClarificationIds(site.db, contest.id, actor.id);
  const all = clarificationsOf(site.db, contest.id, participant.id)
    .flatMap((item) => {
      const notice = noticeOf(item, problems);
      if (item.problemId !== null && !notice.problem) return [];
      const own = item.participantId === participant.id;
      const unread = item.answer !== null && !read.has(item.id);
      return { ...notice, own, unread, at: arrivalOf(contest, participant, notice.at) };
    })
    .sort((one, other) => other.at - one.at);
  const now = site.now();
  return {
    visit,
    problems,
    notices: all.filter(({ at }) => at <= now),
    nextAt: all.findLast(({ at }) => at > now)?.at,
  };
}

/** Undefined for someone who neither runs the contest nor takes part. */
export function newsFor(site: Site, actor: Actor, slug: string): News | undefined {
  const visit = visitContest(site, actor, slug);
  if (visit.manages) return staffNews(site, actor, visit);
  return visit.participant && contestantNews(site, actor, visit, visit.participant);
}

/** The slugs of the contests that run for the actor, or are about to. */
export function currentContests(site: Site, actor: Actor): string[] {
  return actor ? contestsDuring(site.db, actor.id, site.now(), site.now() + LEAD_MS) : [];
}

export function readNews(site: Site, actor: Actor, slug: string): News {
  demand(actor, "student");
  const news = newsFor(site, actor, slug);
  if (!news) throw new Refusal("forbidden", "clarification.error.outsider");
  return news;
}

/** Gives how many were unread. */
export function markNewsRead(site: Site, actor: Actor, slug: string): number {
  demand(actor, "student");
  const ids = readNews(site, actor, slug).notices.flatMap(({ id, unread }) => (unread ? id : []));
  if (ids.length > 0) insertReads(site.db, actor.id, ids);
  return ids.length;
}

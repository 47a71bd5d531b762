import { isDeepStrictEqual } from "node:util";
import { type Actor, demand } from "../../rules/accounts/access.js";
import {
  answerOf,
  type Clarification,
  checkedText,
  refuseIfAskingTooOften,
  type Wording,
} from "../../rules/contests/clarifications.js";
import { Refusal } from "../../rules/refusal.js";
import {
  clarificationById,
  clarificationsOf,
  insertClarification,
  memberIdsOf,
  saveAnswer,
  saveReaders,
} from "../../store/contests/clarifications.js";
import type { Site } from "../site.js";
import { managedContest, type Visit, visitContest, visitOf } from "./find.js";
import { labelledProblem } from "./labels.js";
import { contestProblemsFor } from "./problems.js";

interface Said {
  readonly text: string;
  /** A label. Without one, it is about the contest in general. */
  readonly problem?: string;
}

export interface Reply extends Wording {
  /** Without it, a first answer is private and a correction keeps its readers. */
  readonly public?: boolean;
  /** What its author saw, so that two of the staff do not overwrite each other unawares. */
  readonly seen?: Pick<Clarification, "revision" | "public">;
}

function subjectOf(site: Site, actor: Actor, visit: Visit, label?: string): number | null {
  return label ? labelledProblem(contestProblemsFor(site, actor, visit), label).id : null;
}

/** A virtual run has no staff on duty. */
export function mayAsk({ participant, phase }: Visit): boolean {
  return participant?.virtualStart === null && phase !== "ended";
}

export function askQuestion(site: Site, actor: Actor, slug: string, { text, problem }: Said): void {
  demand(actor, "student");
  const visit = visitContest(site, actor, slug);
  const { contest, participant } = visit;
  if (!participant) throw new Refusal("forbidden", "clarification.error.outsider");
  if (!mayAsk(visit)) throw new Refusal("conflict", "clarification.error.closed");
  const question = checkedText(text);
  site.db.transaction(() => {
    const participantId = participant.id;
    const askedAt = clarificationsOf(site.db, contest.id, participantId)
      .filter((item) => item.participantId === participantId)
      .map((item) => item.createdAt);
    refuseIfAskingTooOften(askedAt, site.now());
    const problemId = subjectOf(site, actor, visit, problem);
    insertClarification(site.db, contest.id, { problemId, participantId, question, createdAt: site.now() });
  });
  site.events.publishPrivately(memberIdsOf(site.db, participant.id), `news:${contest.id}`);
}

export function announce(site: Site, actor: Actor, slug: string, { text, problem }: Said): number {
  const { contest } = managedContest(site, actor, slug);
  const answer = checkedText(text);
  const id = site.db.transaction(() => {
    const problemId = subjectOf(site, actor, visitOf(site, actor, contest), problem);
    const createdAt = site.now();
    const inserted = insertClarification(site.db, contest.id, {
      problemId,
      participantId: null,
      question: null,
      createdAt,
    });
    saveAnswer(site.db, inserted, { answer, public: true, answeredAt: createdAt });
    return inserted;
  });
  site.events.publish(`news:${contest.id}`);
  return id;
}

/** Also corrects an answer or an announcement, or changes only who reads an answer. */
export function answerQuestion(site: Site, actor: Actor, slug: string, id: number, said: Reply): void {
  const { contest } = managedContest(site, actor, slug);
  const { participantId, concernsAll } = site.db.transaction(() => {
    const item = clarificationById(site.db, contest.id, id);
    if (!item) throw new Refusal("not_found", "clarification.error.notFound");
    if (said.seen && (said.seen.revision !== item.revision || said.seen.public !== item.public))
      throw new Refusal("conflict", "clarification.error.overtaken");
    const toAll = item.question === null || (said.public ?? item.public);
    const answeredAt = (toAll === item.public ? item.answeredAt : null) ?? site.now();
    const answer = answerOf(said, item.answer);
    if (isDeepStrictEqual(answer, item.answer)) saveReaders(site.db, id, toAll, answeredAt);
    else saveAnswer(site.db, id, { answer, public: toAll, answeredAt });
    return { participantId: item.participantId, concernsAll: toAll || item.public };
  });
  if (concernsAll) site.events.publish(`news:${contest.id}`);
  else site.events.publishPrivately(memberIdsOf(site.db, participantId), `news:${contest.id}`);
}

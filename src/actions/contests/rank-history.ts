import type { Actor } from "../../rules/accounts/access.js";
import { type RankStep, rankHistories } from "../../rules/contests/rank-history.js";
import type { Ranking } from "../../rules/contests/ranking.js";
import type { Site } from "../site.js";
import { sightOf, type ViewRequest } from "./standings.js";

const PLOTTED_LEADERS = 5;

export interface RankHistory {
  readonly participantId: number;
  readonly key: string;
  readonly name: string;
  readonly steps: readonly RankStep[];
}

const kept = new WeakMap<Ranking, Map<number, RankHistory>>();

/** Of the leaders and then the actor, by the results that the actor's view shows. */
export function readRankHistories(
  site: Site,
  actor: Actor,
  slug: string,
  request: ViewRequest = {},
): RankHistory[] {
  const { visit, board } = sightOf(site, actor, slug, request);
  const { ranking } = board;
  const ownId = request.asPublic ? undefined : visit.participant?.id;
  const followed = ranking.lines
    .filter(({ participant }) => ranking.ranks(participant))
    .filter(({ participant }, index) => index < PLOTTED_LEADERS || participant.id === ownId);
  const histories = kept.get(ranking) ?? new Map<number, RankHistory>();
  kept.set(ranking, histories);
  const missing = followed.filter(({ participant }) => !histories.has(participant.id));
  const found = missing.length > 0 ? rankHistories(ranking, missing) : [];
  for (const [index, { participant }] of missing.entries()) {
    const { id, key, name } = participant;
    histories.set(id, { participantId: id, key, name, steps: found[index] ?? [] });
  }
  return followed.flatMap(({ participant }) => histories.get(participant.id) ?? []);
}

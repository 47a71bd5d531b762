import type { Actor } from "../../rules/accounts/access.js";
import { type RankStep, rankHistories } from "../../rules/contests/rank-history.js";
import type { Site } from "../site.js";
import { sightOf, type ViewRequest } from "./standings.js";

const PLOTTED_LEADERS = 5;

interface RankHistory {
  readonly participantId: number;
  readonly key: string;
  readonly name: string;
  readonly steps: readonly RankStep[];
}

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
  const steps = site.caches.rankSteps.get(ranking) ?? new Map<number, readonly RankStep[]>();
  site.caches.rankSteps.set(ranking, steps);
  const missing = followed.filter(({ participant }) => !steps.has(participant.id));
  const found = missing.length > 0 ? rankHistories(ranking, missing, site.caches.linePasts) : [];
  for (const [index, { participant }] of missing.entries()) steps.set(participant.id, found[index] ?? []);
  return followed.map(({ participant: { id, key, name } }) => ({
    participantId: id,
    key,
    name,
    steps: steps.get(id) ?? [],
  }));
}

import { type Actor, demand } from "../../rules/accounts/access.js";
import { FORMATS } from "../../rules/contests/formats/index.js";
import type { StandingsProblem, StandingsRow } from "../../rules/contests/ranking.js";
import { type RevealStep, reveal } from "../../rules/contests/reveal.js";
import { viewAt } from "../../rules/contests/views.js";
import type { Site } from "../site.js";
import { type Visit, visitContest } from "./find.js";
import { liveStandingsOf } from "./standings.js";

export interface Reveal {
  readonly visit: Visit;
  /** All of them, in order. */
  readonly steps: readonly RevealStep[];
  /** How many of them `problems` and `rows` show as taken. */
  readonly step: number;
  readonly problems: readonly StandingsProblem[];
  readonly rows: readonly StandingsRow[];
}

/** From the frozen standings to the final ones. For staff alone while any result is kept from the public. */
export function readReveal(site: Site, actor: Actor, slug: string, step = 0): Reveal {
  const visit = visitContest(site, actor, slug);
  const { id, startsAt, freezesAt, scoring } = visit.contest;
  const view = viewAt(visit.contest, site.now());
  if (view.upcoming || view.hiddenFromMs !== undefined) demand(actor, "instructor");
  const unfrozenFromMs = FORMATS[scoring].hidesResults ? 0 : Infinity;
  const fromMs = freezesAt === null ? unfrozenFromMs : freezesAt - startsAt;
  const final = liveStandingsOf(site, id).boardOf({
    kind: "public",
    upcoming: false,
    sealed: false,
    frozen: false,
  });
  const { steps, ranking } = reveal(final.layout, final.ranking.lines, fromMs, Math.max(0, step));
  return {
    visit,
    steps,
    step: Math.min(Math.max(0, step), steps.length),
    problems: ranking.problems,
    rows: ranking.lines.map((line) => ranking.rowOf(line)),
  };
}

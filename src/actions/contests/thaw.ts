import type { Actor } from "../../rules/accounts/access.js";
import type { Contest } from "../../rules/contests/contest.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { setThawedAt } from "../../store/contests/contests.js";
import { insertAuditEntry } from "../../store/operations/audit.js";
import type { Site } from "../site.js";
import { contestChanged } from "./changed.js";
import { managedContest } from "./find.js";
import { liveStandingsOf } from "./standings.js";

function demandOver(site: Site, contest: Contest): void {
  if (site.now() < contest.overAt) throw new Refusal("conflict", "standings.unfreeze.notOver");
}

/** For staff about to announce the results: how many submissions could still change them. */
export function readUnsettled(site: Site, actor: Actor, slug: string): { unjudged: number; failed: number } {
  const { contest } = managedContest(site, actor, slug);
  demandOver(site, contest);
  const verdicts = [...liveStandingsOf(site, contest.id).entries.values()]
    .filter(({ participant }) => participant.virtualStart === null)
    .flatMap(({ runs }) => runs.map(({ verdict }) => verdict));
  return {
    unjudged: verdicts.filter((verdict) => verdict === null).length,
    failed: verdicts.filter((verdict) => verdict === "JE").length,
  };
}

/** Makes every result public, and gives the time since which they are. Doing it again changes nothing. */
export function unfreeze(site: Site, actor: Actor, slug: string): number {
  const { id, thawedAt } = site.db.transaction(() => {
    const { contest, manager } = managedContest(site, actor, slug);
    if (contest.freezesAt === null) throw new Refusal("conflict", "standings.unfreeze.noFreeze");
    demandOver(site, contest);
    const thawedAt = contest.thawedAt ?? site.now();
    if (contest.thawedAt === null) {
      setThawedAt(site.db, contest.id, thawedAt);
      insertAuditEntry(site.db, manager, message("standings.unfreeze.audit", { slug }), thawedAt);
    }
    return { id: contest.id, thawedAt };
  });
  contestChanged(site, id);
  return thawedAt;
}

import { Readable } from "node:stream";
import { type FeedSource, writeFeed } from "../../feeds/write.js";
import type { StreamedFile } from "../../files/named.js";
import type { Actor } from "../../rules/accounts/access.js";
import { scoresForBestOnly } from "../../rules/contests/best-only.js";
import type { Contest } from "../../rules/contests/contest.js";
import { inOrderMade } from "../../rules/contests/lines.js";
import { inLocale, type Locale, type Message, message } from "../../rules/message.js";
import { problemsOfContest } from "../../store/contests/contests.js";
import { languagesOfRuns } from "../../store/contests/records.js";
import { languageTableOf } from "../problems/install-packages.js";
import { fetchVersion } from "../problems/versions.js";
import type { Site } from "../site.js";
import { managedContest } from "./find.js";
import { liveStandingsOf } from "./standings.js";

interface FeedExport extends StreamedFile {
  /** Why it may not be the last word. */
  readonly warnings: Message[];
}

/** It takes the very runs that the standings count. */
function sourceOf(site: Site, contest: Contest, locale: Locale): Omit<FeedSource, "languages"> {
  const problems = problemsOfContest(site.db, contest.id);
  const entries = [...liveStandingsOf(site, contest.id).entries.values()].filter(
    ({ participant }) => participant.virtualStart === null,
  );
  const runs = entries.flatMap(({ participant, runs }, team) => {
    const languages = languagesOfRuns(site.db, participant.id);
    return problems.flatMap(({ id }, problem) => {
      const own = runs.filter(({ problemId }) => problemId === id);
      const scores = scoresForBestOnly(contest, own);
      return own.map((run) => ({
        ...run,
        team,
        problem,
        language: languages.get(run.id) ?? null,
        countsAs: scores.get(run.id) ?? 0,
      }));
    });
  });
  return {
    slug: contest.slug,
    settings: contest,
    overAt: contest.overAt,
    thawedAt: contest.thawedAt,
    now: site.now(),
    problems: problems.map(({ label, title, versionId }) => {
      const spec = versionId === null ? undefined : fetchVersion(site, versionId).spec;
      return {
        label,
        title: inLocale(title, locale),
        tests: spec?.tests.length ?? 0,
        timeLimitMs: spec?.timeLimitMs,
      };
    }),
    teams: entries.map(({ participant }) => participant),
    runs: runs.sort(inOrderMade),
  };
}

function warningsOf({ overAt, now, runs }: FeedSource): Message[] {
  const unjudged = runs.filter(({ verdict }) => verdict === null).length;
  const judgeErrors = runs.filter(({ verdict }) => verdict === "JE").length;
  return [
    now < overAt && message("feed.warning.notOver"),
    unjudged > 0 && message("feed.warning.unjudged", { count: unjudged }),
    judgeErrors > 0 && message("feed.warning.judgeErrors", { count: judgeErrors }),
  ].filter((warning) => warning !== false);
}

/** Frozen results are in it too. Problems' titles are in `locale`. */
export async function exportFeed(
  site: Site,
  actor: Actor,
  slug: string,
  locale: Locale,
): Promise<FeedExport> {
  const { contest } = managedContest(site, actor, slug);
  const source = { ...sourceOf(site, contest, locale), languages: await languageTableOf(site) };
  return {
    name: `${contest.slug}.ndjson`,
    stream: Readable.from(writeFeed(source)),
    warnings: warningsOf(source),
  };
}

import { LRUCache } from "lru-cache";
import type { StandingsLine } from "../rules/contests/lines.js";
import type { Change, RankStep } from "../rules/contests/rank-history.js";
import type { Ranking, StandingsPage } from "../rules/contests/ranking.js";
import type { GradebookCell } from "../rules/courses/gradebook.js";
import type { Amount } from "../rules/operations/tidying.js";
import type { Digest, ProblemSpec } from "../rules/problems/problem.js";
import type { Shelved } from "../store/problems/library.js";
import type { Problem } from "../store/problems/problems.js";
import type { Version } from "../store/problems/versions.js";
import type { LiveStandings } from "./contests/live-standings.js";
import type { ClassComparison } from "./courses/similar/comparison.js";
import type { ListedProblem } from "./problems/library/listed-problem.js";
import { Shelf } from "./problems/library/shelf.js";
import type { MetProblem } from "./problems/met-problem.js";

/**
 * All that a site keeps in memory only to save work. Each is read through the function named above it, which
 * knows when it is stale. What is kept under an object goes when that object does.
 */
export class Caches {
  /** `fetchVersion` */
  readonly versions = new LRUCache<number, Version>({
    maxSize: 50_000,
    sizeCalculation: ({ spec }): number => spec.tests.length + 1,
  });
  /** It catches up by itself. */
  readonly shelf = new Shelf();
  /** `outlookOf`. Null: they may not know of it. */
  readonly meetings = {
    staff: new WeakMap<Problem, MetProblem | null>(),
    others: new WeakMap<Problem, MetProblem | null>(),
  };
  /** `listingsFor` */
  readonly listings = {
    untried: new WeakMap<MetProblem, ListedProblem>(),
    tried: new WeakMap<MetProblem, ListedProblem>(),
    solved: new WeakMap<MetProblem, ListedProblem>(),
  };
  readonly commonLists = new LRUCache<string, { from: Shelved[]; listings: (ListedProblem | undefined)[] }>({
    max: 100,
  });
  /** `choicesAmong` */
  readonly listChoices = new LRUCache<
    string,
    { from: readonly ListedProblem[]; tags: string[]; sources: string[] }
  >({ max: 20 });
  /** `emptyScoreOf` */
  readonly emptyScores = new WeakMap<ProblemSpec, number>();
  /** `assignmentOf`, for workers */
  readonly specDigests = new WeakMap<ProblemSpec, Digest>();
  /** `renderMarkdown` */
  readonly html = new LRUCache<string, string>({
    maxSize: 8_000_000,
    sizeCalculation: (html, key): number => html.length + key.length,
  });
  /** `liveStandingsOf` */
  readonly liveStandings = new LRUCache<number, LiveStandings>({ max: 16 });
  /** `readStandings` */
  readonly standingsPages = new WeakMap<Ranking, LRUCache<string, StandingsPage>>();
  /** `readRankHistories` */
  readonly rankSteps = new WeakMap<Ranking, Map<number, readonly RankStep[]>>();
  readonly linePasts = new WeakMap<StandingsLine, Change[]>();
  /** `readGradebook` */
  readonly gradeTotals = new LRUCache<
    number,
    { madeFrom: string; totals: ReadonlyMap<number, GradebookCell> }
  >({ maxSize: 50_000 });
  /** `readSimilar` */
  readonly comparisons = new LRUCache<string, ClassComparison>({ max: 32 });
  /** `placeInQueue` */
  readonly queue = { readAt: 0, places: new Map<number, number>() };
  /** `diskUse` */
  readonly storedFiles: { latest?: Amount; dueAt: number } = { dueAt: 0 };
}

import { type Actor, demand } from "../../../rules/accounts/access.js";
import { keyOf } from "../../../rules/judging/programs.js";
import type { PlannedChange, PreviewRuns } from "../../../rules/judging/rejudge.js";
import { type Message, message } from "../../../rules/message.js";
import type { TestCase } from "../../../rules/problems/problem.js";
import {
  effectOf,
  type Rewrite,
  type TestChange,
  type TestOperation,
  type TestOutcome,
} from "../../../rules/problems/tests/changes.js";
import { type TestEdits, withEdits } from "../../../rules/problems/tests/edits.js";
import { Refusal } from "../../../rules/refusal.js";
import {
  contentOf,
  hasSubmissions,
  materialsOf,
  type Problem,
  saveEdits,
  savePackage,
  testSourcesOf,
} from "../../../store/problems/problems.js";
import { followersOf } from "../../contests/pins.js";
import { objectionToVersion } from "../../courses/homework/protection.js";
import { audit } from "../../operations/audit.js";
import type { Site } from "../../site.js";
import { findProblem } from "../problems.js";
import { fetchVersion, publishVersion } from "../versions.js";

const NAMES_SHOWN = 5;
const DESCRIPTIONS = {
  add: "tests.change.added",
  move: "tests.change.moved",
  remove: "tests.change.removed",
} as const;

function describe(operation: TestOperation, tests: readonly TestCase[]): Message {
  if (operation.kind === "rewrite") return operation.what;
  const names = tests.slice(0, NAMES_SHOWN).map(({ name }) => name);
  if (operation.kind === "move" && operation.moves.some(({ title }) => title !== undefined))
    return message("tests.titled.change", { names: names.join(", ") });
  const [visibility] = tests.map((test) => test.visibility);
  const alike = tests.every((test) => test.visibility === visibility);
  return message(DESCRIPTIONS[operation.kind], {
    count: tests.length,
    names: names.join(", ") + (tests.length > NAMES_SHOWN ? ", …" : ""),
    groups: [...new Set(tests.map(({ group }) => group))].join(", "),
    visibility: message(alike ? `tests.visibility.${visibility}` : "tests.change.sameVisibility"),
  });
}

/** What a prepared change would do now, refusals included. It stores nothing. */
export function planTestChange(
  site: Site,
  actor: Actor,
  change: TestChange,
): PlannedChange & { edits: TestEdits } {
  demand(actor, "instructor");
  const problem = findProblem(site, actor, change.slug);
  const rewrite = change.operation.kind === "rewrite" ? change.operation : undefined;
  if (rewrite && rewrite.versionId !== problem.versionId) throw new Refusal("conflict", "tests.error.stale");
  const sources = testSourcesOf(site.db, problem.id);
  const unused = problem.hidden && !hasSubmissions(site.db, problem.id);
  const { edits, tests, warnings } = effectOf(change, sources.packageSpec, sources.edits, unused);
  const changed = tests.filter((test) => test.changed);
  const current = fetchVersion(site, problem.versionId);
  const facts = { version: current.number, tests, warnings };
  const spec = withEdits(rewrite?.spec ?? sources.packageSpec, edits);
  if (rewrite ? keyOf(spec) === keyOf(current.spec) : changed.length === 0)
    return { edits, outcome: { ...facts, summary: message("tests.outcome.unchanged") } };
  const what = describe(change.operation, changed);
  const objection = objectionToVersion(site, actor, problem, spec);
  return {
    edits,
    outcome: {
      ...facts,
      warnings: objection ? [objection, ...warnings] : warnings,
      summary: message("tests.outcome.dryRun", { what }),
    },
    next: { problemId: problem.id, spec, what },
  };
}

function saveRewrite({ db }: Site, { id, slug }: Problem, { spec, edits, materials }: Rewrite): void {
  const built = { spec, content: contentOf(db, id), materials: { ...materialsOf(db, id), ...materials } };
  savePackage(db, slug, "browser", built);
  saveEdits(db, id, edits);
}

/** Makes a prepared change the problem's next version, and queues its programs to be rejudged. */
export function applyTestChange(
  site: Site,
  actor: Actor,
  change: TestChange,
  previewed?: PreviewRuns,
): TestOutcome {
  demand(actor, "instructor");
  const applied = site.db.transaction(() => {
    const { edits, outcome, next } = planTestChange(site, actor, change);
    const { operation, slug } = change;
    if (operation.kind === "rewrite") saveRewrite(site, findProblem(site, actor, slug), operation);
    if (!next) return outcome;
    const { problemId, what } = next;
    saveEdits(site.db, problemId, edits);
    const version = publishVersion(site, actor, problemId, what, previewed).number;
    audit(site, actor, message("tests.audit", { slug, what }));
    const count = followersOf(site, problemId, next.spec).programs.length;
    const done = message("tests.outcome.applied", { what, version });
    return { ...outcome, version, summary: count > 0 ? message("rejudge.queued", { done, count }) : done };
  });
  site.events.publish("problems", "jobs");
  return applied;
}

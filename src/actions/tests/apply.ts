import { type Actor, demand } from "../../rules/access.js";
import { type Message, message } from "../../rules/message.js";
import type { TestCase } from "../../rules/problem.js";
import { effectOf, type TestChange, type TestOperation, type TestOutcome } from "../../rules/test-changes.js";
import { insertAuditEntry } from "../../store/audit.js";
import { saveEdits, testSourcesOf } from "../../store/problems.js";
import { findProblem } from "../problems.js";
import type { Site } from "../site.js";
import { fetchVersion, publishVersion } from "../versions.js";

const NAMES_SHOWN = 5;
const DESCRIPTIONS = {
  add: "tests.change.added",
  move: "tests.change.moved",
  remove: "tests.change.removed",
} as const;

function describe({ kind }: TestOperation, tests: readonly TestCase[]): Message {
  const names = tests.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const [visibility] = tests.map((test) => test.visibility);
  const alike = tests.every((test) => test.visibility === visibility);
  return message(DESCRIPTIONS[kind], {
    count: tests.length,
    names: names.join(", ") + (tests.length > NAMES_SHOWN ? ", …" : ""),
    groups: [...new Set(tests.map(({ group }) => group))].join(", "),
    visibility: message(alike ? `tests.visibility.${visibility}` : "tests.change.sameVisibility"),
  });
}

/** Makes a prepared change the problem's next version. A dry run says what would happen, refusals included. */
export function applyTestChange(site: Site, actor: Actor, change: TestChange, dryRun = false): TestOutcome {
  demand(actor, "instructor");
  const { slug } = change;
  const { published, ...outcome } = site.db.transaction(() => {
    const problem = findProblem(site, actor, slug);
    const sources = testSourcesOf(site.db, problem.id);
    const { edits, tests, warnings } = effectOf(change, sources.packageSpec, sources.edits);
    const changed = tests.filter((test) => test.changed);
    const version = fetchVersion(site, problem.versionId).number;
    const unchanged = { published: false, version, tests, warnings };
    if (changed.length === 0) return { ...unchanged, summary: message("tests.outcome.unchanged") };

    const what = describe(change.operation, changed);
    if (dryRun) return { ...unchanged, summary: message("tests.outcome.dryRun", { what }) };
    saveEdits(site.db, problem.id, edits);
    const { number } = publishVersion(site, actor, problem.id, what);
    insertAuditEntry(site.db, actor, message("tests.audit", { slug, what }), site.now());
    const summary = message("tests.outcome.applied", { what, version: number });
    return { published: true, version: number, tests, warnings, summary };
  });
  if (published) site.events.publish("problems");
  return outcome;
}

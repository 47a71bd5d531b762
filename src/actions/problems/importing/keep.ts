import { isDeepStrictEqual } from "node:util";
import { emptyProgramFinding } from "../../../packages/empty-program.js";
import { fingerprintOf } from "../../../packages/export/identity.js";
import type { Account } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import type { ImportedProblem } from "../../../rules/problems/imports.js";
import type { BuiltProblem, TestCase } from "../../../rules/problems/problem.js";
import { untestedGroups } from "../../../rules/problems/states.js";
import { reconciled } from "../../../rules/problems/tests/edits.js";
import type { Renewal } from "../../../rules/problems/tests/renewal.js";
import { Refusal } from "../../../rules/refusal.js";
import {
  problemById,
  problemBySlug,
  saveCourseOfProblem,
  saveEdits,
  saveFingerprint,
  saveSettings,
  testSourcesOf,
} from "../../../store/problems/problems.js";
import { versionById } from "../../../store/problems/versions.js";
import { protectFromSettings } from "../../courses/homework/protection.js";
import { audit } from "../../operations/audit.js";
import type { Site } from "../../site.js";
import { copyProblem } from "../authoring/lifecycle.js";
import { keepEmbargo } from "../embargo.js";
import { reasonsToKeepSecret } from "../exposure.js";
import { publishVersion, storeProblem } from "../versions.js";
import type { Arrival } from "./arrival.js";
import { type ImportTarget, storedForm } from "./identify.js";

interface Checked extends Arrival {
  /** What an empty program gets. */
  readonly emptyScore: number;
  readonly renewal: Renewal;
}

/**
 * An export holds the tests that were added here. They stay the instructors', as the package now has them, so
 * that none is doubled and a later package without them does not take them away.
 */
function storeOver(
  site: Site,
  actor: Account,
  id: number,
  { slug, built, renewal }: Checked,
  change: Message,
): void {
  const { packageSpec, edits } = testSourcesOf(site.db, id);
  const keyOf = ({ name, input }: TestCase): string => `${input} ${name}`;
  const brought = new Map(built.spec.tests.map((test) => [keyOf(test), test]));
  const before = reconciled(packageSpec, edits);
  const added = before.added.map((test) => {
    const again = brought.get(keyOf(test));
    return again ? { ...(test.recipe && { recipe: test.recipe }), ...again } : test;
  });
  const theirs = new Set(added.map(keyOf));
  const spec = { ...built.spec, tests: built.spec.tests.filter((test) => !theirs.has(keyOf(test))) };
  const { versionId } = problemById(site.db, id);
  saveEdits(site.db, id, { ...before, added });
  storeProblem(site, actor, { slug, origin: "import", change, renewal }, { ...built, spec });
  const onlyAddedChanged =
    problemById(site.db, id).versionId === versionId && !isDeepStrictEqual(added, before.added);
  if (onlyAddedChanged) publishVersion(site, actor, id, change);
}

/** Returns the problem's id, and what became of the problem that was there. */
function store(site: Site, actor: Account, arrival: Checked, placement: ImportTarget): [number, Message[]] {
  const { slug, built, known, differs } = arrival;
  const change = message("import.change", { file: placement.fileName });
  if (!known) {
    const id = storeProblem(site, actor, { slug, origin: "import", change }, built);
    saveCourseOfProblem(site.db, id, placement.courseId);
    return [id, []];
  }
  if (differs === "no") return [known.id, []];
  const notes = known.origin === "folder" ? [message("import.note.detached")] : [];
  if (differs === "title") {
    const stored = storedForm(site, known.id);
    const retitled: BuiltProblem = { ...stored, content: { ...stored.content, title: built.content.title } };
    // What was written in the editor is still there, and still needs its copy when a package replaces it.
    storeProblem(
      site,
      actor,
      { slug, origin: known.origin === "browser" ? "browser" : "import", change },
      retitled,
    );
    return [known.id, [...notes, message("import.note.retitled", { title: known.title })]];
  }
  if (known.origin === "browser")
    notes.push(message("import.note.editsCopied", { copy: copyProblem(site, actor, slug).slug }));
  storeOver(site, actor, known.id, arrival, change);
  return [known.id, [...notes, ...(arrival.dropped ?? []), ...arrival.renewal.notes]];
}

/** Adds a built problem or a new version of it. Call it inside a transaction. */
export function keepProblem(
  site: Site,
  actor: Account,
  arrival: Checked,
  placement: ImportTarget,
): Omit<ImportedProblem, "name"> {
  const { pkg, name, built, slug, known, differs, emptyScore } = arrival;
  if (!isDeepStrictEqual(problemBySlug(site.db, slug), known))
    throw new Refusal("conflict", "import.overtaken");
  const [id, notes] = store(site, actor, arrival, placement);
  if (!known || !pkg.uuid) saveFingerprint(site.db, id, fingerprintOf(name, built));

  const until = keepEmbargo(site, id);
  const problem = problemById(site.db, id);
  const { tests, groups } = versionById(site.db, problem.versionId).spec;
  const [untested] = untestedGroups({ tests, groups });
  const wasSecret = !known || known.hidden;
  const secrecy = wasSecret
    ? [...(pkg.hidden ? [message("import.note.hidden")] : []), ...reasonsToKeepSecret(site, problem)]
    : [];
  const held =
    until !== undefined ||
    tests.length === 0 ||
    untested !== undefined ||
    secrecy.length > 0 ||
    (wasSecret && (emptyScore > 0 || problem.archived));
  const draft = held || placement.draft === true || (wasSecret && !placement.publish);
  if (known) protectFromSettings(site, actor, problem, { ...problem, hidden: draft });
  if (draft !== problem.hidden) saveSettings(site.db, id, { hidden: draft });

  const outcome = known ? (differs === "no" && draft === known.hidden ? "unchanged" : "updated") : "added";
  if (outcome !== "unchanged")
    audit(site, actor, message(`import.audit.${outcome}`, { slug, file: placement.fileName }));
  const wanted = placement.slug ?? pkg.slug;
  if (!known && slug !== wanted) notes.push(message("import.note.slugTaken", { wanted, slug }));
  if (tests.length === 0) notes.push(message("import.note.noTests"));
  else if (untested !== undefined) notes.push(message("import.note.untestedGroup", { group: untested }));
  if (emptyScore > 0) {
    const finding = emptyProgramFinding(emptyScore);
    notes.push(wasSecret ? message("edit.empty.held", { finding }) : finding);
  }
  if (until !== undefined) notes.push(message("import.embargo", { until }));
  notes.push(...secrecy);
  if (known?.archived) notes.push(message("import.note.archived"));
  return { outcome, slug, title: problem.title, draft, held, tests: tests.length, notes };
}

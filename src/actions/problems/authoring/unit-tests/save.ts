import type { NamedFile } from "../../../../files/uploads.js";
import { findUnitTests, skippedNotes, unitParts } from "../../../../packages/unit-tests.js";
import type { Actor } from "../../../../rules/accounts/access.js";
import { counted, type Message, message } from "../../../../rules/message.js";
import type { ProblemSpec } from "../../../../rules/problems/problem.js";
import { judgesAlike } from "../../../../rules/problems/states.js";
import { carriedOver } from "../../../../rules/problems/unit-tests/carry-over.js";
import { FRAMEWORKS } from "../../../../rules/problems/unit-tests/frameworks.js";
import { referenceOf, withReference } from "../../../../rules/problems/unit-tests/reference.js";
import {
  grouped,
  type UnitTestSettings,
  withSettings,
} from "../../../../rules/problems/unit-tests/settings.js";
import { Refusal } from "../../../../rules/refusal.js";
import { followersOf } from "../../../contests/pins.js";
import { type Based, demandRevision, revisionOf } from "../../../revisions.js";
import type { Site } from "../../../site.js";
import { demandNotTrivial } from "../../empty-program.js";
import { type Changes, type EditedProblem, editableDraft, saveDraft } from "../draft.js";
import { checkedFiles } from "./files.js";
import { demandUnitTests, filesPartOf, readFiles, settingsPartOf } from "./read.js";

export interface UnitFileChanges extends Based {
  /** Test files and their helpers. Each replaces a file of its name. */
  readonly files?: readonly NamedFile[];
  readonly remove?: readonly string[];
  /** All of it. Without it, the stored one stays. */
  readonly solution?: readonly NamedFile[];
}

function rejudgeNotes(site: Site, { problem, spec }: EditedProblem, next: ProblemSpec): Message[] {
  if (judgesAlike(spec, next)) return [];
  return counted("unit.note.rejudged", followersOf(site, problem.id, next).programs.length);
}

/** Finds the tests of the files, and keeps the settings of those that were there before. */
export async function saveUnitFiles(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: UnitFileChanges,
): Promise<Message[]> {
  const read = editableDraft(site, actor, slug);
  demandUnitTests(read);
  demandRevision(wanted, filesPartOf(read));
  const solution = checkedFiles(
    wanted.solution ?? (await readFiles(site, referenceOf(read.materials)?.program.files)),
  );
  const kept = (await readFiles(site, read.spec.unitTests?.files)).filter(
    ({ name }) => !wanted.remove?.includes(name),
  );
  const files = checkedFiles([...kept, ...(wanted.files ?? [])]);
  // A zip of the whole exercise holds the solution too.
  for (const [name, bytes] of solution) if (files.get(name)?.equals(bytes)) files.delete(name);
  const found = await findUnitTests(files, solution, read.spec, site.pool);

  const fresh = found.tests.map(({ test }) => test);
  const change = ({ spec, materials }: EditedProblem): Changes & { spec: ProblemSpec } => {
    const others = materials.solutions.filter((example) => example !== referenceOf(materials));
    return {
      spec: { ...spec, ...unitParts(found, carriedOver(spec.tests, fresh).tests) },
      materials: { ...materials, solutions: withReference(others, found.solution) },
    };
  };
  const { spec } = change(read);
  await demandNotTrivial(site, read.problem, { spec });
  const notes = [
    message("unit.note.found", {
      count: fresh.length,
      framework: FRAMEWORKS[found.unitTests.framework].name,
    }),
    ...carriedOver(read.spec.tests, fresh).notes,
    ...skippedNotes(found),
    ...rejudgeNotes(site, read, spec),
  ];
  saveDraft(site, actor, slug, message("unit.change.files"), (draft) => {
    demandRevision({ revision: revisionOf(filesPartOf(read)) }, filesPartOf(draft));
    return change(draft);
  });
  return notes;
}

/** `tests` are by key. What they leave out stays as it is. */
export async function saveUnitSettings(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: Based & { readonly tests: ReadonlyMap<string, UnitTestSettings> },
): Promise<Message[]> {
  const change = (draft: EditedProblem): { spec: ProblemSpec } => {
    const { spec } = draft;
    demandUnitTests(draft);
    demandRevision(wanted, settingsPartOf(draft));
    const name = [...wanted.tests.keys()].find((key) => !spec.tests.some((test) => test.name === key));
    if (name !== undefined) throw new Refusal("invalid", "tests.error.notFound", { name });
    return {
      spec: {
        ...spec,
        ...grouped(spec.tests.map((test) => withSettings(test, wanted.tests.get(test.name)))),
      },
    };
  };
  const read = editableDraft(site, actor, slug);
  const { spec } = change(read);
  await demandNotTrivial(site, read.problem, { spec });
  saveDraft(site, actor, slug, message("unit.change.settings"), change);
  return rejudgeNotes(site, read, spec);
}

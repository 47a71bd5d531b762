import type { NamedFile } from "../../../../files/uploads.js";
import type { Actor } from "../../../../rules/accounts/access.js";
import type { Digest } from "../../../../rules/problems/problem.js";
import { FRAMEWORKS } from "../../../../rules/problems/unit-tests/frameworks.js";
import { referenceOf } from "../../../../rules/problems/unit-tests/reference.js";
import { settingsOf, type UnitTestSettings } from "../../../../rules/problems/unit-tests/settings.js";
import { Refusal } from "../../../../rules/refusal.js";
import { revisionOf } from "../../../revisions.js";
import type { Site } from "../../../site.js";
import { type EditedProblem, readDraft } from "../draft.js";

export interface EditedUnitTest extends Required<UnitTestSettings> {
  /** The framework's own. */
  readonly id: string;
  /** Unique in its problem, and what results call it. */
  readonly key: string;
}

export interface EditedUnitTests {
  /** Absent until there are files. */
  readonly framework?: string;
  readonly handIn: readonly string[];
  /** Those that hold tests come first. */
  readonly files: readonly NamedFile[];
  readonly solution: readonly NamedFile[];
  readonly tests: readonly EditedUnitTest[];
  readonly filesRevision: string;
  readonly settingsRevision: string;
}

export function demandUnitTests({ spec }: EditedProblem): void {
  if (!spec.unitTests) throw new Refusal("conflict", "unit.error.otherKind");
}

/** The two forms have a revision each, so that one person can weigh tests while another mends them. */
export function filesPartOf({ spec, materials }: EditedProblem): unknown {
  return [spec.unitTests?.files, referenceOf(materials)?.program.files];
}

export function settingsPartOf({ spec }: EditedProblem): unknown {
  return spec.tests.map((test) => [test.name, test.input, settingsOf(test)]);
}

export async function readFiles(
  site: Site,
  files: Readonly<Record<string, Digest>> = {},
): Promise<NamedFile[]> {
  const read = await site.blobs.readEach(Object.entries(files));
  return read.map(([name, bytes]) => ({ name, bytes }));
}

export async function readUnitTests(site: Site, actor: Actor, slug: string): Promise<EditedUnitTests> {
  const draft = readDraft(site, actor, slug);
  demandUnitTests(draft);
  const { unitTests, requiredFiles = [], tests } = draft.spec;
  const holdsTests = ({ name }: NamedFile): number => Number(unitTests?.testFiles.includes(name));
  const ids = new Map(await site.blobs.readEach(tests.map(({ name, input }) => [name, input])));
  return {
    framework: unitTests && tests.length > 0 ? FRAMEWORKS[unitTests.framework].name : undefined,
    handIn: requiredFiles,
    files: (await readFiles(site, unitTests?.files)).sort(
      (one, other) => holdsTests(other) - holdsTests(one),
    ),
    solution: await readFiles(site, referenceOf(draft.materials)?.program.files),
    tests: tests.map((test) => ({
      id: String(ids.get(test.name)).trim(),
      key: test.name,
      ...settingsOf(test),
    })),
    filesRevision: revisionOf(filesPartOf(draft)),
    settingsRevision: revisionOf(settingsPartOf(draft)),
  };
}

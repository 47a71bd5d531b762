import type { Preview } from "../../../blobs/blobs.js";
import type { FileOnDisk, StreamedFile } from "../../../files/named.js";
import { zipOf } from "../../../files/zip.js";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import { fetchPage, type Page, type PageRequest } from "../../../rules/paging.js";
import type { Drawing } from "../../../rules/problems/drawing.js";
import { kindOf } from "../../../rules/problems/kinds/index.js";
import type { ProblemKind } from "../../../rules/problems/kinds/kind.js";
import type { ProblemSpec, TestCase } from "../../../rules/problems/problem.js";
import { reconciled } from "../../../rules/problems/tests/edits.js";
import { Refusal } from "../../../rules/refusal.js";
import { type Problem, testSourcesOf } from "../../../store/problems/problems.js";
import { type VersionEntry, versionHistory } from "../../../store/problems/versions.js";
import type { Site } from "../../site.js";
import { drawTest } from "../drawings.js";
import { findProblem } from "../problems.js";
import { fetchVersion } from "../versions.js";

export const TEST_PARTS = ["input", "answer"] as const;
type TestPart = (typeof TEST_PARTS)[number];

const EXTENSIONS: Record<TestPart, string> = { input: "in", answer: "ans" };
const PREVIEW_BYTES = 8 * 1024;

interface ListedTest extends TestCase {
  readonly origin: "package" | "added";
}

export interface TestsOverview {
  readonly problem: Problem;
  readonly version: number;
  readonly spec: ProblemSpec;
  readonly kind: ProblemKind;
  readonly tests: readonly ListedTest[];
}

/** A problem's current tests. Every other action on tests starts here, as only staff may see them. */
export function testDataOf(site: Site, actor: Actor, slug: string): TestsOverview {
  demand(actor, "instructor");
  const problem = findProblem(site, actor, slug);
  const { number, spec } = fetchVersion(site, problem.versionId);
  const { packageSpec, edits } = testSourcesOf(site.db, problem.id);
  const added = new Set(reconciled(packageSpec, edits).added.map(({ name }) => name));
  const tests = spec.tests.map(
    (test): ListedTest => ({ ...test, origin: added.has(test.name) ? "added" : "package" }),
  );
  return { problem, version: number, spec, kind: kindOf(spec), tests };
}

/** As `testDataOf`, for adding, moving or removing tests. */
export function changeableTestsOf(site: Site, actor: Actor, slug: string): TestsOverview {
  const data = testDataOf(site, actor, slug);
  if (data.spec.unitTests) throw new Refusal("conflict", "unit.tab.refused");
  return data;
}

export function testNamed({ tests }: TestsOverview, name: string): ListedTest {
  const test = tests.find((candidate) => candidate.name === name);
  if (!test) throw new Refusal("not_found", "tests.error.notFound", { name });
  return test;
}

export async function viewTest(
  site: Site,
  actor: Actor,
  slug: string,
  name: string,
): Promise<TestsOverview & { test: ListedTest; drawing?: Drawing } & Record<TestPart, Preview>> {
  const data = testDataOf(site, actor, slug);
  const test = testNamed(data, name);
  const input = await site.blobs.preview(test.input, PREVIEW_BYTES);
  const answer = await site.blobs.preview(test.answer, PREVIEW_BYTES);
  return { ...data, test, input, answer, drawing: await drawTest(site, data.spec, test) };
}

function fileOf(site: Site, test: TestCase, part: TestPart): FileOnDisk {
  return { name: `${test.name}.${EXTENSIONS[part]}`, path: site.blobs.path(test[part]) };
}

export function testFile(site: Site, actor: Actor, slug: string, name: string, part: TestPart): FileOnDisk {
  return fileOf(site, testNamed(testDataOf(site, actor, slug), name), part);
}

/** Every input and answer, in a folder for each group. */
export function testsZip(site: Site, actor: Actor, slug: string): StreamedFile {
  const { tests, version } = testDataOf(site, actor, slug);
  const entries = tests.flatMap((test) =>
    TEST_PARTS.map((part) => {
      const { name, path } = fileOf(site, test, part);
      return { name: `${test.group}/${name}`, path };
    }),
  );
  return { name: `${slug}-tests-v${version}.zip`, stream: zipOf(entries) };
}

/** Newest first. */
export function listVersions(site: Site, actor: Actor, slug: string, page: PageRequest): Page<VersionEntry> {
  demand(actor, "instructor");
  const { id } = findProblem(site, actor, slug);
  return fetchPage(page, (limit, offset) => versionHistory(site.db, id, offset + limit).slice(offset));
}

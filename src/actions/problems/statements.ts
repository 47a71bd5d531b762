import { statSync } from "node:fs";
import type { Preview } from "../../blobs/blobs.js";
import type { FileOnDisk } from "../../files/named.js";
import { storedCall } from "../../judge/functions/shown.js";
import { type Actor, isStaff } from "../../rules/accounts/access.js";
import type { ShownCall } from "../../rules/judging/shown-call.js";
import type { Message } from "../../rules/message.js";
import { fileMeant } from "../../rules/problems/authoring/file-names.js";
import type { Drawing } from "../../rules/problems/drawing.js";
import { judgingFacts } from "../../rules/problems/judging-facts.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import type { ProblemKind } from "../../rules/problems/kinds/kind.js";
import {
  type ProblemContent,
  type ProblemSpec,
  SAMPLE_GROUP,
  shownFile,
  type TestCase,
} from "../../rules/problems/problem.js";
import { FRAMEWORKS } from "../../rules/problems/unit-tests/frameworks.js";
import { Refusal } from "../../rules/refusal.js";
import { hasInputsToDeal } from "../../rules/submissions/attempts.js";
import { type ListedUnitTest, listUnitTests } from "../../rules/submissions/unit-results.js";
import { contestKnownAs } from "../../store/contests/contests.js";
import { contentOf } from "../../store/problems/problems.js";
import { alsoEnteredIn } from "../contests/entry.js";
import { bestScoreIn, withPastContests } from "../contests/scores.js";
import { bestScoreOf } from "../courses/homework/standing.js";
import type { Site } from "../site.js";
import { specSeenBy } from "../submissions/deadline.js";
import { languagesOf } from "../submissions/programs.js";
import { drawTest, maySeeDrawings } from "./drawings.js";
import { type AskedFunctions, askedFunctions } from "./functions.js";
import type { ContestEntry, MetProblem } from "./problem-for.js";
import { findProblem, isUnlocked } from "./problems.js";
import { fetchVersion } from "./versions.js";

const SAMPLE_BYTES = 16 * 1024;

export const DOCUMENTS = ["statement", "editorial"] as const;
export type DocumentName = (typeof DOCUMENTS)[number];

export interface Sample {
  readonly name: string;
  readonly input: Preview;
  readonly answer: Preview;
  readonly drawing?: Drawing;
  readonly call?: ShownCall;
  readonly title?: TestCase["title"];
}

/** All that anyone who can see the problem may know of it. */
export interface ProblemView extends Pick<ProblemContent, "statement" | "source"> {
  readonly problem: MetProblem;
  /** The contest that the actor's work on it goes to. */
  readonly entry?: ContestEntry;
  /** The others in which a program counts too. */
  readonly alsoIn: readonly ContestEntry[];
  readonly version: number;
  readonly limits: Pick<ProblemSpec, "timeLimitMs" | "memoryLimitMiB" | "fileName" | "rates">;
  readonly groups: ProblemSpec["groups"];
  readonly judging: readonly Message[];
  readonly kind: ProblemKind;
  /** The only ones that it takes. */
  readonly languages?: readonly string[];
  readonly functions?: AskedFunctions;
  readonly requiredFiles?: readonly string[];
  readonly hasInputs: boolean;
  readonly hasEditorial: boolean;
  readonly samples: readonly Sample[];
  readonly unitTests?: {
    readonly framework: string;
    readonly handIn: readonly string[];
    readonly tests: readonly ListedUnitTest[];
    readonly canRun: boolean;
  };
  readonly attachments: readonly { readonly name: string; readonly bytes: number }[];
  readonly bestScore?: number;
}

export function isWritten({ markdown, pdfs }: ProblemContent[DocumentName]): boolean {
  return Object.values({ ...markdown, ...pdfs }).some((text) => text.trim() !== "");
}

export function hasEditorial(site: Site, { id }: Pick<MetProblem, "id">): boolean {
  return isWritten(contentOf(site.db, id).editorial);
}

function samplesOf(site: Site, problem: MetProblem): TestCase[] {
  const { tests, unitTests } = fetchVersion(site, problem.versionId).spec;
  return unitTests ? [] : tests.filter((test) => test.visibility === "sample");
}

function unitTestsOf(
  site: Site,
  actor: Actor,
  { id }: MetProblem,
  spec: ProblemSpec,
): ProblemView["unitTests"] {
  if (!spec.unitTests || spec.tests.length === 0) return undefined;
  return {
    framework: FRAMEWORKS[spec.unitTests.framework].name,
    handIn: spec.requiredFiles ?? [],
    tests: listUnitTests(actor ? specSeenBy(site, actor, id, spec) : spec, "student"),
    canRun: spec.tests.some(({ visibility }) => visibility === "sample"),
  };
}

function scoreOutsideContests(site: Site, actor: Actor, problem: MetProblem): number | undefined {
  const best = actor && bestScoreOf(site, actor, problem);
  return problem.assignments.length > 0 ? best : withPastContests(site, problem, best);
}

/** `contest` chooses among several that run on it at once. */
export async function viewProblem(
  site: Site,
  actor: Actor,
  slug: string,
  contest?: string,
): Promise<ProblemView> {
  const problem = findProblem(site, actor, slug);
  const named = contest ? contestKnownAs(site.db, contest) : undefined;
  const entry = problem.entries.find((each) => each.contest.id === named?.id) ?? problem.entries[0];
  const { number, spec } = fetchVersion(site, problem.versionId);
  const { statement, editorial, source, attachments = {} } = contentOf(site.db, problem.id);
  const languages = await languagesOf(site, problem);
  const functions = askedFunctions(spec, languages);
  const samples = samplesOf(site, problem).map(async (sample) => ({
    name: sample.name,
    input: await site.blobs.preview(shownFile(sample, "input"), SAMPLE_BYTES),
    answer: await site.blobs.preview(shownFile(sample, "answer"), SAMPLE_BYTES),
    title: sample.title,
    call: await storedCall(spec, sample, site.blobs, { language: functions?.language }),
    drawing: maySeeDrawings(actor, problem) ? await drawTest(site, spec, sample) : undefined,
  }));
  return {
    problem,
    entry,
    alsoIn: alsoEnteredIn(site, problem, entry),
    statement,
    source: problem.sealed ? undefined : source,
    version: number,
    limits: {
      timeLimitMs: spec.timeLimitMs,
      memoryLimitMiB: spec.memoryLimitMiB,
      fileName: spec.fileName,
      rates: spec.rates,
    },
    groups: spec.groups.filter((group) => group.name !== SAMPLE_GROUP),
    judging: judgingFacts(spec),
    kind: kindOf(spec),
    languages,
    functions,
    requiredFiles: spec.requiredFiles,
    hasInputs: hasInputsToDeal(spec),
    hasEditorial: isWritten(editorial),
    bestScore: entry ? bestScoreIn(site, entry) : scoreOutsideContests(site, actor, problem),
    samples: await Promise.all(samples),
    unitTests: unitTestsOf(site, actor, problem, spec),
    attachments: Object.entries(attachments).map(([name, digest]) => ({
      name,
      bytes: statSync(site.blobs.path(digest)).size,
    })),
  };
}

export function sampleFile(
  site: Site,
  actor: Actor,
  slug: string,
  name: string,
  file: "input" | "answer",
): FileOnDisk {
  const sample = samplesOf(site, findProblem(site, actor, slug)).find((test) => test.name === name);
  if (!sample) throw new Refusal("not_found", "site.error.notFound");
  return {
    name: `${name}.${file === "input" ? "in" : "ans"}`,
    path: site.blobs.path(shownFile(sample, file, true)),
  };
}

export function attachmentFile(site: Site, actor: Actor, slug: string, name: string): FileOnDisk {
  const { attachments = {} } = contentOf(site.db, findProblem(site, actor, slug).id);
  const digest = new Map(Object.entries(attachments)).get(name);
  if (!digest) throw new Refusal("not_found", "site.error.notFound");
  return { name, path: site.blobs.path(digest) };
}

export function mayReadEditorial(site: Site, actor: Actor, problem: MetProblem): boolean {
  return problem.editorialOpen || isStaff(actor) || isUnlocked(site, actor, problem);
}

export function readDocument(
  site: Site,
  actor: Actor,
  slug: string,
  name: DocumentName,
): ProblemContent[DocumentName] {
  const problem = findProblem(site, actor, slug);
  if (name === "editorial" && !mayReadEditorial(site, actor, problem))
    throw new Refusal("forbidden", problem.sealed ? "bound.noEditorial" : "problem.editorial.locked");
  return contentOf(site.db, problem.id)[name];
}

/** The path of a figure or other file that a statement or editorial refers to. */
export function documentFile(
  site: Site,
  actor: Actor,
  slug: string,
  document: DocumentName,
  name: string,
): string {
  const { files } = readDocument(site, actor, slug, document);
  const meant = fileMeant(files, name);
  const digest = meant && files[meant];
  if (!digest) throw new Refusal("not_found", "site.error.notFound");
  return site.blobs.path(digest);
}

import { pairTests } from "../../../files/pairs.js";
import { asTestData } from "../../../files/text.js";
import { type NamedFile, unpackUploads } from "../../../files/uploads.js";
import { judgeOutput, objectionIn } from "../../../judge/judge-output.js";
import { inFile } from "../../../packages/in-file.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import { kindOf } from "../../../rules/problems/kinds/index.js";
import {
  type Digest,
  hasSolver,
  type ProblemSpec,
  type TestCase,
  type TestFiles,
} from "../../../rules/problems/problem.js";
import { parseSeeds } from "../../../rules/problems/seeds.js";
import type { TestChange } from "../../../rules/problems/tests/changes.js";
import { titled } from "../../../rules/problems/tests/edits.js";
import { checkedTestTitle } from "../../../rules/problems/tests/titles.js";
import type { OnProgress } from "../../../rules/progress.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Site } from "../../site.js";
import { specWithSolver } from "../study/help-spec.js";
import { hasFoundSolver } from "../study/state.js";
import { checkAll, lines } from "./batch.js";
import { placementOf, type TestPlacement } from "./placement.js";
import { changeableTestsOf, type TestsOverview } from "./read.js";

interface Offer {
  readonly name: string;
  readonly input: Buffer;
  readonly answer?: Buffer;
}

/** A solver writes them, and a kind that judges no outputs may do without. */
function needsAnswers(spec: ProblemSpec): boolean {
  return !hasSolver(spec.module) && kindOf(spec).judgesOutputs;
}

/** Whether a form for a new test must ask for its answer. */
export function asksForAnswers(site: Site, { spec, problem }: TestsOverview): boolean {
  return needsAnswers(spec) && !hasFoundSolver(site, problem.id);
}

function addition(slug: string, spec: ProblemSpec, tests: TestCase[], skipped: Message[] = []): TestChange {
  return { slug, module: spec.module?.digest, operation: { kind: "add", tests }, skipped };
}

/** Makes the function that turns each offer of one batch into a test, or refuses it. */
function admitter(
  site: Site,
  { spec, problem }: TestsOverview,
  placement: TestPlacement,
): (offer: Offer) => Promise<TestCase> {
  const { blobs, pool } = site;
  const byInput = new Map<Digest, Pick<TestCase, "name" | "answer">>(spec.tests.map((t) => [t.input, t]));

  async function objectionTo(
    supplied: Digest,
    known: Omit<TestFiles, "inputBytes">,
  ): Promise<Message | undefined> {
    if (supplied === known.answer) return undefined;
    return objectionIn(await judgeOutput(known, blobs.path(supplied), spec, pool));
  }

  async function unsolved({ name, input, answer: supplied }: Offer): Promise<TestFiles> {
    const answer = supplied ?? (needsAnswers(spec) ? undefined : Buffer.alloc(0));
    if (!answer) throw new Refusal("invalid", "tests.error.answerNeeded");
    const data = asTestData(input);
    const files = { input: await blobs.put(data), answer: await blobs.put(asTestData(answer)) };
    if (spec.module) await pool.validate(spec.module, files.input, placement.group);
    // With two answers to one input, no program could pass both tests.
    const twin = byInput.get(files.input) ?? { name, answer: files.answer };
    byInput.set(files.input, twin);
    const where = await objectionTo(files.answer, { ...twin, input: files.input });
    if (!where) return { ...files, inputBytes: data.length };
    throw new Refusal("invalid", "tests.error.contradicts", { name: twin.name, where });
  }

  async function filesOf(offer: Offer): Promise<TestFiles> {
    // A solution that was only found to be right overrules no answer of the instructor's.
    const { module } = offer.answer ? spec : await specWithSolver(site, problem.id);
    if (!hasSolver(module)) return unsolved(offer);
    const files = await pool.admit(module, await blobs.put(offer.input), placement.group);
    const supplied = offer.answer && (await blobs.put(asTestData(offer.answer)));
    const where = supplied && (await objectionTo(supplied, files));
    if (where) throw new Refusal("invalid", "tests.error.disagrees", { where });
    return files;
  }

  return async (offer) => ({ name: offer.name, ...placement, ...(await filesOf(offer)) });
}

export async function prepareInput(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: Partial<TestPlacement> & {
    name?: string;
    title?: string;
    input: Buffer | string;
    answer?: Buffer | string;
  },
  onProgress?: OnProgress,
): Promise<TestChange> {
  const data = changeableTestsOf(site, actor, slug);
  const { spec } = data;
  const { input, answer } = wanted;
  const title = checkedTestTitle(wanted.title ?? "");
  const offer = {
    name: wanted.name || title,
    input: Buffer.from(input),
    answer: answer === undefined ? answer : Buffer.from(answer),
  };
  const admit = admitter(site, data, placementOf(spec, wanted));
  const tests = await checkAll(site, [offer], admit, { onProgress });
  const isBlank = needsAnswers(spec) && offer.answer?.toString().trim() === "";
  return addition(
    slug,
    spec,
    tests.map((test) => titled(test, title)),
    isBlank ? [message("tests.warning.emptyAnswer")] : [],
  );
}

export async function prepareUpload(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: Partial<TestPlacement> & { files: readonly NamedFile[] },
  onProgress?: OnProgress,
): Promise<TestChange> {
  const data = changeableTestsOf(site, actor, slug);
  const { spec } = data;
  const admit = admitter(site, data, placementOf(spec, wanted));
  const unpacked = await unpackUploads(wanted.files);
  const paired = pairTests(unpacked.files);
  const skipped = [...unpacked.skipped, ...paired.skipped];
  if (paired.tests.length === 0) {
    const { key, values } = lines(message("tests.error.noInputs"), skipped);
    throw new Refusal("invalid", key, values);
  }
  const tests = await checkAll(
    site,
    paired.tests,
    ({ name, input, answer }) =>
      inFile(input.name, admit({ name, input: input.bytes, answer: answer?.bytes })),
    { onProgress, skipped },
  );
  return addition(slug, spec, tests, skipped);
}

export async function prepareGenerated(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: Partial<TestPlacement> & { generator: string; size: number; seeds: string },
  onProgress?: OnProgress,
): Promise<TestChange> {
  const { spec } = changeableTestsOf(site, actor, slug);
  const { module } = spec;
  if (!module?.generators.length) throw new Refusal("invalid", "tests.error.noGenerators");
  if (!hasSolver(module)) throw new Refusal("invalid", "tests.error.noSolver");
  const { generator, size } = wanted;
  const placement = placementOf(spec, wanted);
  const make = async (seed: number): Promise<TestCase> => {
    const recipe = { generator, size, seed };
    const files = await site.pool.generate(module, recipe, placement.group);
    return { name: `${generator}-${size}-${seed}`, ...placement, ...files, recipe };
  };
  return addition(slug, spec, await checkAll(site, parseSeeds(wanted.seeds), make, { onProgress }));
}

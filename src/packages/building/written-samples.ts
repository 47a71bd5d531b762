// Other judges never run the samples in a statement, so some are wrong or cut short. None is judged unconfirmed.
import type { WorkPool } from "../../pool/work-pool.js";
import { type Message, message } from "../../rules/message.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import { standard } from "../../rules/problems/kinds/standard.js";
import {
  type BuiltProblem,
  hasSolver,
  type ProblemSpec,
  SAMPLE_GROUP,
  type TestCase,
} from "../../rules/problems/problem.js";
import { testNamer } from "../../rules/problems/tests/names.js";
import { Refusal } from "../../rules/refusal.js";
import {
  samplesWrittenIn,
  type WrittenSample,
  withSamplesReplaced,
} from "../../statements/written-samples.js";
import type { ProblemPackage } from "../package.js";
import { marksOf, ownSolutions } from "./as-given.js";

const MOST_SAMPLES = 20;
const MOST_INPUT_BYTES = 16 * 1024;

/** Spacing is what typing into a statement spoils, and a test that matches is shown with its own. */
function tokensOf(text: string): string {
  return text.trim().replace(/\s+/g, " ");
}

function keyOf({ input, answer }: Pick<WrittenSample, "input" | "answer">): string {
  return `${tokensOf(input)}\n${tokensOf(answer)}`;
}

/** The tests that have one of the samples' inputs, by `keyOf`. A test that is shown already comes first. */
async function testsLike(
  samples: readonly WrittenSample[],
  { tests }: ProblemSpec,
  { blobs }: WorkPool,
): Promise<Map<string, TestCase>> {
  const inputs = new Set(samples.map(({ input }) => tokensOf(input)));
  const alike = new Map<string, TestCase>();
  for (const test of tests.filter(({ inputBytes }) => inputBytes <= MOST_INPUT_BYTES)) {
    const input = (await blobs.read(test.input)).toString();
    if (!inputs.has(tokensOf(input))) continue;
    const key = keyOf({ input, answer: (await blobs.read(test.answer)).toString() });
    if (alike.get(key)?.visibility !== "sample") alike.set(key, test);
  }
  return alike;
}

/** The sample as a test, if the problem's own solution writes its answer. */
async function solvedTest(
  sample: WrittenSample,
  { spec, materials }: BuiltProblem,
  pool: WorkPool,
  signal?: AbortSignal,
): Promise<TestCase | undefined> {
  const solutions = ownSolutions(spec, materials.solutions).slice(0, 1);
  if (solutions.length === 0) return undefined;
  const test: TestCase = {
    name: SAMPLE_GROUP,
    group: SAMPLE_GROUP,
    visibility: "sample",
    input: await pool.blobs.put(Buffer.from(sample.input)),
    answer: await pool.blobs.put(Buffer.from(sample.answer)),
    inputBytes: Buffer.byteLength(sample.input),
  };
  try {
    if (hasSolver(spec.module)) await pool.admit(spec.module, test.input, SAMPLE_GROUP);
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
  // A checker alone confirms nothing, since it may never read the answer.
  for (const checker of new Set([undefined, spec.checker])) {
    const [mark] = await marksOf(solutions, { ...spec, checker, tests: [test] }, pool, signal);
    if (mark?.credit !== 1) return undefined;
  }
  return test;
}

/** Each confirmed sample gives way to a mark, so that the page shows it where its author had it. */
function withMarks(text: string, real: ReadonlyMap<string, TestCase>, shown: readonly TestCase[]): string {
  const confirmed = samplesWrittenIn(text).filter((sample) => real.has(keyOf(sample)));
  if (confirmed.length === 0) return text;
  const inOrder = confirmed.every((sample, index) => real.get(keyOf(sample)) === shown[index]);
  return withSamplesReplaced(
    text,
    confirmed.map((sample, index) => [
      sample,
      inOrder ? "{{nextsample}}" : index === 0 ? "{{remainingsamples}}" : "",
    ]),
  );
}

/** Makes real samples of those in another judge's Markdown that a test or the solution confirms. */
export async function withWrittenSamples(
  pkg: ProblemPackage,
  built: BuiltProblem,
  pool: WorkPool,
  { skipped, signal }: { readonly skipped: Message[]; readonly signal?: AbortSignal },
): Promise<BuiltProblem> {
  const { spec, content } = built;
  if (kindOf(spec) !== standard || !pkg.statement.pages.some(({ format }) => format === "mixed"))
    return built;
  const texts = Object.entries(content.statement.markdown);
  const written = new Map(
    texts.flatMap(([, text]) => samplesWrittenIn(text)).map((sample) => [keyOf(sample), sample]),
  );
  if (written.size === 0) return built;

  const alike = await testsLike([...written.values()], spec, pool);
  const freeName = testNamer(spec.tests);
  const real = new Map<string, TestCase>();
  for (const [index, [key, sample]] of [...written].slice(0, MOST_SAMPLES).entries()) {
    const test = alike.get(key) ?? (await solvedTest(sample, built, pool, signal));
    if (!test) continue;
    const { points, recipe, ...rest } = test;
    const isShown = test.visibility === "sample" && spec.tests.includes(test);
    // A copy, so that the samples keep the order in which the statement explains them.
    const name = isShown ? test.name : freeName(`sample${index + 1}`);
    real.set(key, isShown ? test : { ...rest, name, group: SAMPLE_GROUP, visibility: "sample" });
  }
  if (real.size < written.size)
    skipped.push(message("statement.samplesAsText", { count: written.size - real.size }));

  const tests = [
    ...spec.tests.filter(({ group }) => group === SAMPLE_GROUP),
    ...[...real.values()].filter((test) => !spec.tests.includes(test)),
    ...spec.tests.filter(({ group }) => group !== SAMPLE_GROUP),
  ];
  const shown = tests.filter(({ visibility }) => visibility === "sample");
  const markdown = Object.fromEntries(texts.map(([tag, text]) => [tag, withMarks(text, real, shown)]));
  return {
    ...built,
    spec: { ...spec, tests },
    content: { ...content, statement: { ...content.statement, markdown } },
  };
}

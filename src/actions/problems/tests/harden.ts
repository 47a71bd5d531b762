import pLimit from "p-limit";
import {
  type HardeningOptions,
  harden,
  moduleToHarden,
  obstacleToHardening,
} from "../../../judge/harden/harden.js";
import { readSource } from "../../../judge/sources.js";
import type { Actor } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import type { ProblemSpec, TestCase } from "../../../rules/problems/problem.js";
import type { TestChange } from "../../../rules/problems/tests/changes.js";
import { testNamer } from "../../../rules/problems/tests/names.js";
import { unlimitedGroup } from "../../../rules/problems/tests/unlimited-group.js";
import { Refusal, refuseFor } from "../../../rules/refusal.js";
import { acceptedPrograms } from "../../../store/judging/judged-programs.js";
import { withKnownNames } from "../../accounts/privacy/names.js";
import { overseenOnProblem } from "../../courses/oversight.js";
import type { Site } from "../../site.js";
import { drawInput } from "../drawings.js";
import { patternStateOf } from "../study/state.js";
import { testDataOf } from "./read.js";
import { type Findings, startTestTask, type TestTask, undecidedTestTasks } from "./tasks.js";

/** Of an input or answer in the findings, which a task keeps in memory. */
export const KEPT_CHARACTERS = 2048;

export const UNCONFIRMED = "harden.unconfirmed";

/** New tests change scores, so on a site they never rest on a pattern that was only learned. */
export function obstacleOnSite(site: Site, problemId: number, spec: ProblemSpec): Message | undefined {
  const obstacle = obstacleToHardening(spec);
  if (!obstacle) return undefined;
  const { status, explains } = patternStateOf(site, problemId);
  return status === "learned" && explains ? message(UNCONFIRMED) : obstacle;
}

/**
 * The unlimited group takes a test if it can: the program is then no longer accepted, and no partial
 * score for an easier group changes. Only where that group has limits of its own may another be needed.
 */
async function admitted(
  site: Site,
  spec: ProblemSpec,
  name: string,
  input: string,
): Promise<TestCase | undefined> {
  const offered = await site.blobs.put(input);
  for (const group of new Set([unlimitedGroup(spec), ...spec.groups.slice(1).map((other) => other.name)])) {
    try {
      const files = await site.pool.admit(moduleToHarden(spec), offered, group);
      return { name, group, visibility: "secret", ...files };
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "invalid")) throw error;
    }
  }
  return undefined;
}

/** Looks for tests that break the accepted programs that the actor oversees. The change adds nothing if it finds none. */
export async function prepareHardening(
  site: Site,
  actor: Actor,
  slug: string,
  options: HardeningOptions,
): Promise<{ change: TestChange; findings: Findings }> {
  const { problem, spec } = testDataOf(site, actor, slug);
  refuseFor("invalid", obstacleOnSite(site, problem.id, spec));
  const module = moduleToHarden(spec);
  const accepted = withKnownNames(
    site,
    actor,
    acceptedPrograms(site.db, overseenOnProblem(site, actor, problem.id)),
  );
  if (accepted.length === 0) throw new Refusal("conflict", "harden.noPrograms");
  const programs = await pLimit(1).map(accepted, async ({ submission, user, work }) => ({
    mention: { submission, user },
    language: work.language,
    source: await readSource(work, site.blobs),
  }));
  const tools = { pool: site.pool, compiler: await site.runner() };
  const found = await harden(programs, spec, tools, options);

  const nameOf = testNamer(spec.tests);
  const named = found.tests.map((test) => ({ ...test, name: nameOf("hardened") }));
  const tests: TestCase[] = [];
  const skipped: Message[] = [];
  for (const { name, input } of named) {
    const test = await admitted(site, spec, name, input);
    if (test) tests.push(test);
    else skipped.push(message("harden.fitsNoGroup", { name }));
  }
  return {
    change: { slug, module: module.digest, operation: { kind: "add", tests }, skipped },
    findings: {
      ...found,
      names: named.map(({ name }) => name),
      tests: named.map(({ input, answer, breaks }) => ({
        input: input.slice(0, KEPT_CHARACTERS),
        answer: answer.slice(0, KEPT_CHARACTERS),
        breaks: breaks.map(({ program, verdict }) => ({ program: program.mention, verdict })),
      })),
      survivors: found.survivors.map(({ mention }) => mention),
      undecided: found.undecided.map(({ mention }) => mention),
    },
  };
}

/** Starts a task that searches and then previews. A second press follows the search under way. */
export async function startHardening(site: Site, actor: Actor, slug: string): Promise<TestTask> {
  const underWay = undecidedTestTasks(site, actor, slug).find(({ search }) => search);
  if (underWay) return underWay;
  return startTestTask(site, actor, async (task) => {
    task.search = { slug };
    const { change, findings } = await prepareHardening(site, actor, slug, {
      onProgress: task.onProgress,
      signal: task.signal,
    });
    const { spec } = testDataOf(site, actor, slug);
    const drawings = await Promise.all(
      findings.tests.map(({ input }) =>
        input.length < KEPT_CHARACTERS ? drawInput(site, spec, input) : undefined,
      ),
    );
    task.search = undefined;
    task.findings = { ...findings, drawings };
    return change;
  });
}

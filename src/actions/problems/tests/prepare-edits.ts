import { inFile } from "../../../packages/in-file.js";
import type { Actor } from "../../../rules/accounts/access.js";
import type { TestCase } from "../../../rules/problems/problem.js";
import type { TestChange, TestOperation } from "../../../rules/problems/tests/changes.js";
import type { Move } from "../../../rules/problems/tests/edits.js";
import { checkedTestTitle } from "../../../rules/problems/tests/titles.js";
import type { OnProgress } from "../../../rules/progress.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Site } from "../../site.js";
import { demandNotTrivial } from "../empty-program.js";
import { planTestChange } from "./apply.js";
import { checkAll } from "./batch.js";
import { placementOf, type TestPlacement } from "./placement.js";
import { changeableTestsOf, type TestsOverview, testNamed } from "./read.js";

function selected(data: TestsOverview, names: readonly string[]): TestCase[] {
  if (names.length === 0) throw new Refusal("invalid", "tests.error.noneSelected");
  return [...new Set(names)].map((name) => testNamed(data, name));
}

async function prepared(
  site: Site,
  actor: Actor,
  { problem, spec }: TestsOverview,
  operation: TestOperation,
): Promise<TestChange> {
  const change = { slug: problem.slug, module: spec.module?.digest, operation, skipped: [] };
  await demandNotTrivial(site, problem, planTestChange(site, actor, change));
  return change;
}

/** Regroups, marks or titles tests. One that changes its group is validated against the new one. */
export async function prepareMove(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: Partial<TestPlacement> & { names: readonly string[]; title?: string },
  onProgress?: OnProgress,
): Promise<TestChange> {
  const data = changeableTestsOf(site, actor, slug);
  const { module } = data.spec;
  const tests = selected(data, wanted.names);
  if (wanted.group === undefined && wanted.visibility === undefined && wanted.title === undefined) {
    throw new Refusal("invalid", "tests.error.nothingAsked");
  }
  const titling = wanted.title !== undefined && { title: checkedTestTitle(wanted.title) };
  const planned = tests.map((test) => ({ test, to: placementOf(data.spec, wanted, test) }));
  const moves = await checkAll(
    site,
    planned,
    async ({ test: { name, input, group }, to }): Promise<Move> => {
      if (module && to.group !== group) await inFile(name, site.pool.validate(module, input, to.group));
      return { name, input, ...to, ...titling };
    },
    { onProgress },
  );
  return prepared(site, actor, data, { kind: "move", moves });
}

export function prepareRemoval(
  site: Site,
  actor: Actor,
  slug: string,
  wanted: readonly string[],
): Promise<TestChange> {
  const data = changeableTestsOf(site, actor, slug);
  const names = selected(data, wanted).map(({ name }) => name);
  return prepared(site, actor, data, { kind: "remove", names });
}

import { join } from "node:path";
import pLimit from "p-limit";
import { Memo } from "../../../pool/memo.js";
import type { WorkPool } from "../../../pool/work-pool.js";
import {
  type ModuleInfo,
  type ProblemSpec,
  SAMPLE_GROUP,
  type TestCase,
} from "../../../rules/problems/problem.js";
import { combined, type Gap, gapsOf, type Reach, sameLimit } from "../../../rules/problems/tests/reach.js";

/** Each input is read once for each module and group; the results are kept on disk. */
class Survey {
  readonly #memo: Memo;

  constructor(
    private readonly pool: WorkPool,
    private readonly module: ModuleInfo,
  ) {
    this.#memo = new Memo(join(pool.blobs.folder, "surveys"));
  }

  ofTests(tests: readonly TestCase[], group?: string): Promise<Reach[]> {
    const { pool, module } = this;
    return this.#ofAll(
      tests.map(({ input }) => input),
      group,
      async (input) => pool.ask(module, "survey", await pool.blobs.read(input), group),
    );
  }

  /** Generated inputs tell a bound that is fixed from one that only looks so, and may reach it. */
  async gaps(reaches: readonly Reach[], group?: string): Promise<Gap[]> {
    const bounds = reaches.flatMap(({ bound, nearest }) =>
      bound === null || bound === nearest ? [] : bound,
    );
    if (bounds.length === 0) return [];
    const { pool, module } = this;
    const { min, max } = module.size;
    const sizes = [...new Set([min, min + 3, ...bounds, max])].filter((size) => size >= min && size <= max);
    const recipes = module.generators.flatMap(({ name }) =>
      sizes.map((size) => ({ generator: name, size, seed: 1 })),
    );
    const witnesses = await this.#ofAll(recipes, group, (recipe) =>
      pool.ask(module, "surveyGenerated", recipe, group),
    );
    return gapsOf(reaches, witnesses).map((gap) => ({ ...gap, group }));
  }

  async #ofAll<Key>(
    keys: readonly Key[],
    group: string | undefined,
    survey: (key: Key) => Promise<Reach[]>,
  ): Promise<Reach[]> {
    const surveys = await pLimit(this.pool.workers).map(keys, (key) =>
      this.#memo.get(
        [this.module.digest, key, group],
        () => true,
        () => survey(key),
      ),
    );
    return combined(surveys.flat());
  }
}

/** Undefined for a problem with no problem.ts, as no other validator's limits can be read. */
export async function unreachedLimits(pool: WorkPool, spec: ProblemSpec): Promise<Gap[] | undefined> {
  if (!spec.module || spec.module.programs) return undefined;
  const survey = new Survey(pool, spec.module);
  const overall = await survey.ofTests(spec.tests);
  const gaps = await survey.gaps(overall);
  for (const { name } of spec.groups.filter((group) => group.name !== SAMPLE_GROUP)) {
    const tests = spec.tests.filter(({ group }) => group === name);
    const [own, loose] = [await survey.ofTests(tests, name), await survey.ofTests(tests)];
    const tightened = own.filter((reach) => reach.bound !== loose.find(sameLimit(reach))?.bound);
    gaps.push(...(await survey.gaps(tightened, name)));
  }
  return gaps;
}

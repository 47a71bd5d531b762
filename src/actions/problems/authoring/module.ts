import { isDeepStrictEqual } from "node:util";
import type { Message } from "../../../rules/message.js";
import {
  makesInputs,
  personalSizeOf,
  planAtSize,
  withChosenPlans,
} from "../../../rules/problems/authoring/personal.js";
import { authorProgramsOf } from "../../../rules/problems/authoring/programs.js";
import { mapTests, type VersionSources } from "../../../rules/problems/authoring/sources.js";
import type { AuthorPrograms } from "../../../rules/problems/jury.js";
import {
  type Digest,
  hasSolver,
  type ModuleInfo,
  type ProblemSpec,
} from "../../../rules/problems/problem.js";
import { withEdits } from "../../../rules/problems/tests/edits.js";
import { unlimitedGroup } from "../../../rules/problems/tests/unlimited-group.js";
import type { Site } from "../../site.js";
import { type AnswerChoice, solveAgain, tryPersonal, tryRecipes, validateAgain } from "./answers.js";
import type { EditedProblem } from "./draft.js";

/** Tests that lose their recipes may stop showing which group has no further limit. */
function withSameUnlimited({ current }: EditedProblem, { spec, edits }: VersionSources): VersionSources {
  const defaultGroup = unlimitedGroup(current);
  const isSame = unlimitedGroup(withEdits(spec, edits)) === defaultGroup;
  return { edits, spec: isSame ? spec : { ...spec, defaultGroup, defaultGroupChosen: true } };
}

/**
 * A size that the author chose for a group stays; one that was the largest follows the largest. A group whose
 * tests have lost their recipes keeps what those showed of its limits.
 */
function withPersonal(
  { spec: stored, current }: EditedProblem,
  { spec, edits }: VersionSources,
): VersionSources {
  const basis = ({ module }: ProblemSpec): unknown => [
    hasSolver(module),
    module?.generators.map(({ name }) => name),
    module?.size,
  ];
  const isSame = isDeepStrictEqual(basis(stored), basis(spec));
  if (isSame && !stored.plansPersonal) return { spec, edits };
  if (!makesInputs(spec)) return { edits, spec: { ...spec, personal: [], plansPersonal: true } };
  const chosen = withChosenPlans(stored, current).personal.map((plan) => {
    const size = personalSizeOf(stored, plan.group) ?? 0;
    return isSame ? plan : planAtSize(spec, plan.group, size === stored.module?.size.max ? Infinity : size);
  });
  const next = { ...spec, personal: chosen, plansPersonal: true };
  const planned = withEdits(next, edits).personal;
  const range = spec.module?.size ?? { min: 0, max: 0 };
  const kept = current.personal.flatMap((plan) => {
    const inputs = plan.inputs.filter(
      ({ generator, size }) =>
        spec.module?.generators.some(({ name }) => name === generator) &&
        size >= range.min &&
        size <= range.max,
    );
    return inputs.length === 0 || planned.some(({ group }) => group === plan.group)
      ? []
      : { ...plan, inputs };
  });
  return { edits, spec: { ...next, personal: [...chosen, ...kept] } };
}

/** A generator that fails at either end of its range would fail for students too. */
async function tryGenerators(site: Site, module: ModuleInfo, names: readonly string[]): Promise<void> {
  const sizes = [...new Set([module.size.min, module.size.max])];
  const recipes = names.flatMap((generator) =>
    sizes.map((size) => ({ recipe: { generator, size, seed: 1 } })),
  );
  await tryRecipes(site, module, recipes);
}

/** Gives a problem other programs, and brings its tests and personal inputs into line with them. A `proven` solver has passed the tests already. */
export async function withPrograms(
  site: Site,
  draft: EditedProblem,
  programs: AuthorPrograms,
  choice: AnswerChoice | "proven" = "refuse",
): Promise<VersionSources & { notes: Message[] }> {
  const was = authorProgramsOf(draft.spec);
  const differs = (part: keyof AuthorPrograms): boolean => !isDeepStrictEqual(was[part], programs[part]);
  const generators = Object.keys(programs.generators);
  const isSame = (name: string): boolean =>
    name in was.generators || name in programs.generators
      ? isDeepStrictEqual(was.generators[name], programs.generators[name])
      : was.pattern !== undefined && !differs("pattern");
  const any = programs.solver || programs.pattern || programs.validators.length > 0 || generators.length > 0;
  const module = any ? await site.pool.moduleOfPrograms(programs) : undefined;

  const fresh = differs("size") || !was.solver ? generators : generators.filter((name) => !isSame(name));
  const isStricter = differs("validators") || differs("pattern");
  if (hasSolver(module)) await tryGenerators(site, module, isStricter ? generators : fresh);
  const { answers, notes } =
    programs.solver && differs("solver") && choice !== "proven"
      ? await solveAgain(site, draft.current, programs, choice)
      : { answers: new Map<string, Digest>(), notes: [] };
  if (module && differs("validators")) notes.push(...(await validateAgain(site, draft.current, module)));

  const { min = 0, max = 0 } = module?.size ?? {};
  const sources = mapTests({ spec: { ...draft.spec, module }, edits: draft.edits }, (test) => {
    const { recipe } = test;
    // A test stays as it is when its generator changes, so its recipe no longer describes it.
    const holds = recipe && isSame(recipe.generator) && recipe.size >= min && recipe.size <= max;
    return { ...test, answer: answers.get(test.input) ?? test.answer, recipe: holds ? recipe : undefined };
  });
  const { spec, edits } = withPersonal(draft, withSameUnlimited(draft, sources));
  if (module) await tryPersonal(site, module, withEdits(spec, edits).personal);
  return { spec, edits, notes };
}

import { hasSolver, type PersonalGroup, type ProblemSpec } from "../problem.js";

const FEWEST_INPUTS = 3;
const MOST_INPUTS = 5;

export function personalSizeOf({ personal }: ProblemSpec, group: string): number | undefined {
  const sizes = personal.find((plan) => plan.group === group)?.inputs.map(({ size }) => size) ?? [];
  return sizes.length > 0 ? Math.max(...sizes) : undefined;
}

export function makesInputs({ module, interactor }: ProblemSpec): boolean {
  return hasSolver(module) && module.generators.length > 0 && !interactor;
}

/** Only the default group is known to take every size; another takes those of its generated tests. */
function defaultSize(spec: ProblemSpec, group: string): number | undefined {
  if (group === spec.defaultGroup) return spec.module?.size.max;
  const sizes = spec.tests.flatMap((test) => (test.group === group && test.recipe ? test.recipe.size : []));
  return sizes.length > 0 ? Math.max(...sizes) : undefined;
}

/** A few inputs for each scored group, from the generators in turn. */
export function planPersonal(
  spec: ProblemSpec,
  sizeOf: (group: string) => number | undefined,
): PersonalGroup[] {
  const { module } = spec;
  if (!module || !makesInputs(spec) || spec.outputOnly) return [];
  const { generators, size: range } = module;
  const length = Math.min(Math.max(generators.length, FEWEST_INPUTS), MOST_INPUTS);
  const turns = Array.from({ length }, () => generators)
    .flat()
    .slice(0, length);
  return spec.groups.flatMap(({ name: group, score }) => {
    const wanted = sizeOf(group) ?? defaultSize(spec, group);
    if (score === 0 || wanted === undefined) return [];
    const size = Math.min(Math.max(wanted, range.min), range.max);
    return { group, inputs: turns.map(({ name }) => ({ generator: name, size })) };
  });
}

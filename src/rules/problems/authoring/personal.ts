import { kindOf } from "../kinds/index.js";
import { hasSolver, type PersonalGroup, type ProblemSpec, type Recipe } from "../problem.js";
import { unlimitedGroup } from "../tests/unlimited-group.js";

const FEWEST_INPUTS = 3;
const MOST_INPUTS = 5;

export function personalSizeOf({ personal }: ProblemSpec, group: string): number | undefined {
  const sizes = personal.find((plan) => plan.group === group)?.inputs.map(({ size }) => size) ?? [];
  return sizes.length > 0 ? Math.max(...sizes) : undefined;
}

export function makesInputs(spec: ProblemSpec): boolean {
  return hasSolver(spec.module) && spec.module.generators.length > 0 && kindOf(spec).judgesOutputs;
}

function recipesOf({ tests }: ProblemSpec, group: string): Recipe[] {
  return tests.flatMap((test) => (test.group === group && test.recipe) || []);
}

function largestOf(recipes: readonly Recipe[]): number | undefined {
  return recipes.length > 0 ? Math.max(...recipes.map(({ size }) => size)) : undefined;
}

/** A few inputs from these in turn. */
function planOf(group: string, shapes: PersonalGroup["inputs"]): PersonalGroup {
  const length = Math.min(Math.max(shapes.length, FEWEST_INPUTS), MOST_INPUTS);
  const repeated = Array.from({ length }, () => shapes).flat();
  return { group, inputs: repeated.slice(0, length) };
}

/** From every generator, at the nearest size that they take. */
export function planAtSize({ module }: ProblemSpec, group: string, wanted: number): PersonalGroup {
  const size = Math.min(Math.max(wanted, module?.size.min ?? wanted), module?.size.max ?? wanted);
  return planOf(group, module?.generators.map(({ name }) => ({ generator: name, size })) ?? []);
}

function isAtSize(spec: ProblemSpec, plan: PersonalGroup, size: number | undefined): boolean {
  const shapes = ({ inputs }: PersonalGroup): string =>
    inputs.map((one) => `${one.generator}/${one.size}`).join();
  return (
    size !== undefined && !plan.countsWith && shapes(plan) === shapes(planAtSize(spec, plan.group, size))
  );
}

/** A group with limits is known to take only the generators and sizes that its own tests were made with. */
function planLikeTests(spec: ProblemSpec, group: string, chosenSize?: number): PersonalGroup | undefined {
  const recipes = recipesOf(spec, group);
  const shapes = (spec.module?.generators ?? []).flatMap(({ name }) => {
    const size = largestOf(recipes.filter(({ generator }) => generator === name));
    return size === undefined ? [] : { generator: name, size: chosenSize ?? size };
  });
  return shapes.length > 0 ? planOf(group, shapes) : undefined;
}

/** Every scored group's plan, where `spec.personal` holds those that the author chose. */
export function planPersonal(spec: ProblemSpec): PersonalGroup[] {
  const { module } = spec;
  if (!module || !makesInputs(spec) || !kindOf(spec).personalInputs) return [];
  const unlimited = unlimitedGroup(spec);
  return spec.groups.flatMap(({ name: group, score }) => {
    if (score === 0) return [];
    const chosen = spec.personal.find((plan) => plan.group === group);
    if (group === unlimited) return chosen ?? planAtSize(spec, group, module.size.max);
    const size = personalSizeOf(spec, group);
    if (chosen && !isAtSize(spec, chosen, size)) return chosen;
    return planLikeTests(spec, group, size) ?? chosen ?? [];
  });
}

/** A problem with only the plans that no default explains, so that the rest follow its tests. `current` has them all. */
export function withChosenPlans(spec: ProblemSpec, current: ProblemSpec): ProblemSpec {
  if (spec.plansPersonal) return spec;
  const isDefault = (plan: PersonalGroup): boolean => {
    const { group } = plan;
    const mayBeUnlimited = group === spec.defaultGroup || group === unlimitedGroup(current);
    return (
      isAtSize(spec, plan, mayBeUnlimited ? spec.module?.size.max : largestOf(recipesOf(current, group))) ||
      (!mayBeUnlimited && JSON.stringify(plan) === JSON.stringify(planLikeTests(current, group)))
    );
  };
  return { ...spec, personal: spec.personal.filter((plan) => !isDefault(plan)), plansPersonal: true };
}

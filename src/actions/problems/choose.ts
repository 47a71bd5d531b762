import { Refusal } from "../../rules/refusal.js";
import type { Problem } from "../../store/problems/problems.js";

/** By its slug, or by its title if no other has it. */
export function chooseProblem(choices: readonly Problem[], typed: string): Problem {
  const name = typed.trim().toLowerCase();
  const bySlug = choices.find(({ slug }) => slug === name);
  if (bySlug) return bySlug;
  const [only, ...others] = choices.filter(({ title }) =>
    Object.values(title).some((text) => text.toLowerCase() === name),
  );
  if (!only) throw new Refusal("invalid", "problem.notFound", { slug: typed });
  if (others.length === 0) return only;
  const slugs = [only, ...others].map(({ slug }) => slug).join(", ");
  throw new Refusal("invalid", "contestSetup.error.sameTitle", { title: typed, slugs });
}

export function chooseProblems(choices: readonly Problem[], names: readonly string[]): Problem[] {
  const chosen = names.map((name) => chooseProblem(choices, name));
  const repeat = chosen.find((problem, index) => chosen.indexOf(problem) !== index);
  if (repeat) throw new Refusal("invalid", "contestSetup.error.problemTwice", { slug: repeat.slug });
  return chosen;
}

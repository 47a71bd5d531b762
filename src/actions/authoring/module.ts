import { isDeepStrictEqual } from "node:util";
import { personalSizeOf, planPersonal } from "../../rules/authoring/personal.js";
import { authorProgramsOf } from "../../rules/authoring/programs.js";
import { mapTests, type Sources } from "../../rules/authoring/sources.js";
import type { AuthorPrograms } from "../../rules/jury.js";
import type { Message } from "../../rules/message.js";
import { type Digest, hasSolver, type ModuleInfo, type ProblemSpec } from "../../rules/problem.js";
import { withEdits } from "../../rules/test-edits.js";
import type { Site } from "../site.js";
import { type AnswerChoice, solveAgain, validateAgain } from "./answers.js";
import type { Draft } from "./draft.js";

/** A size that the author chose for a group stays; one that was the largest follows the largest. */
function withPersonal(was: ProblemSpec, { spec, edits }: Sources): Sources {
  const basis = ({ module }: ProblemSpec): unknown => [
    hasSolver(module),
    module?.generators.map(({ name }) => name),
    module?.size,
  ];
  if (isDeepStrictEqual(basis(was), basis(spec))) return { spec, edits };
  const sizeOf = (group: string): number | undefined => {
    const size = personalSizeOf(was, group);
    return size !== undefined && size === was.module?.size.max ? spec.module?.size.max : size;
  };
  return { edits, spec: { ...spec, personal: planPersonal(withEdits(spec, edits), sizeOf) } };
}

/** A generator that fails at either end of its range would fail for students too. */
async function tryGenerators(site: Site, module: ModuleInfo, names: readonly string[]): Promise<void> {
  for (const generator of names) {
    for (const size of new Set([module.size.min, module.size.max]))
      await site.workshop.rehearse(module, { generator, size, seed: 1 });
  }
}

/** Gives a problem other programs, and brings its tests and personal inputs into line with them. */
export async function withPrograms(
  site: Site,
  draft: Draft,
  programs: AuthorPrograms,
  choice: AnswerChoice = "refuse",
): Promise<Sources & { notes: Message[] }> {
  const was = authorProgramsOf(draft.spec);
  const differs = (part: keyof AuthorPrograms): boolean => !isDeepStrictEqual(was[part], programs[part]);
  const generators = Object.keys(programs.generators);
  const isSame = (name: string): boolean =>
    name in was.generators && isDeepStrictEqual(was.generators[name], programs.generators[name]);
  const any = programs.solver || programs.validators.length > 0 || generators.length > 0;
  const module = any ? await site.workshop.moduleOfPrograms(programs) : undefined;

  const fresh = differs("size") || !was.solver ? generators : generators.filter((name) => !isSame(name));
  if (hasSolver(module)) await tryGenerators(site, module, fresh);
  const { answers, notes } =
    programs.solver && differs("solver")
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
  return { ...withPersonal(draft.spec, sources), notes };
}

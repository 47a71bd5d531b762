import { readAnyPattern } from "../../../../patterns/any.js";
import type { Actor } from "../../../../rules/accounts/access.js";
import type { Message } from "../../../../rules/message.js";
import { authorProgramsOf } from "../../../../rules/problems/authoring/programs.js";
import type { Drawing } from "../../../../rules/problems/drawing.js";
import { hasSolver, type ModuleInfo, type ProblemSpec } from "../../../../rules/problems/problem.js";
import { isTyped } from "../../../../rules/problems/tests/unlimited-group.js";
import { Refusal } from "../../../../rules/refusal.js";
import type { Site } from "../../../site.js";
import { drawInput } from "../../drawings.js";
import { knownSpecForHelp } from "../../study/help-spec.js";
import { readDraft } from "../draft.js";

const SIZES = [5, 2, 8];
const MOST_CHARACTERS = 1500;

interface Excerpt {
  readonly text: string;
  readonly cut: boolean;
}

export interface PatternExample {
  readonly input: Excerpt;
  readonly answer?: Excerpt;
  /** Why the solver gave no answer, which often means that the pattern allows too much. */
  readonly failure?: Message;
  readonly drawing?: Drawing;
}

function excerptOf(text: string): Excerpt {
  return { text: text.slice(0, MOST_CHARACTERS), cut: text.length > MOST_CHARACTERS };
}

async function moduleFor(site: Site, spec: ProblemSpec, typed?: string): Promise<ModuleInfo | undefined> {
  if (isTyped(spec)) return spec.module;
  const { solver, terms, solverFileName, pattern } = authorProgramsOf(spec);
  const text = typed ?? pattern?.text;
  if (!text?.trim()) return undefined;
  readAnyPattern(text, spec.functions !== undefined);
  return site.pool.moduleOfPrograms({
    solver,
    solverFileName,
    terms,
    validators: [],
    generators: {},
    pattern: { text },
  });
}

async function answered(
  site: Site,
  module: ModuleInfo,
  input: string,
): Promise<Omit<PatternExample, "input">> {
  if (!hasSolver(module)) return {};
  try {
    return { answer: excerptOf(await site.pool.ask(module, "solve", Buffer.from(input))) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { failure: error.reason };
  }
}

/** A few small inputs of a problem's pattern, or of one that is being typed. A bad pattern is refused. */
export async function patternExamples(
  site: Site,
  actor: Actor,
  slug: string,
  typed?: string,
): Promise<PatternExample[]> {
  const spec = knownSpecForHelp(site, readDraft(site, actor, slug).problem.id);
  const module = await moduleFor(site, spec, typed);
  if (!module) return [];
  const { min, max } = module.size;
  const generator = (isTyped(spec) && module.generators[0]?.name) || "random";
  const inputs = await Promise.all(
    SIZES.map((wanted, index) => {
      const size = Math.min(Math.max(wanted, min), max);
      return site.pool.ask(module, "generate", { generator, size, seed: index + 1 });
    }),
  );
  return Promise.all(
    [...new Set(inputs)].map(async (input, index) => ({
      input: excerptOf(input),
      ...(await answered(site, module, input)),
      drawing: index === 0 ? await drawInput(site, { ...spec, module }, input) : undefined,
    })),
  );
}

import type { Counterexample } from "../../rules/judging/help.js";
import type { ModuleInfo, ProblemSpec, Recipe } from "../../rules/problems/problem.js";
import type { Turn } from "../../sandbox/types.js";
import type { Panel } from "../panel.js";
import type { Consultant } from "../tools.js";
import type { Budget } from "./budget.js";
import { Legality } from "./legality.js";
import { CHARACTERS_PER_MS, MAKING, priceOfRun } from "./prices.js";
import type { Proposal } from "./proposal.js";
import { Solvers } from "./solvers.js";

export interface Steps {
  readonly examples: readonly (Proposal & { readonly step: number })[];
  readonly next?: number;
}

/** A batch of steps costs at least so many, as the module has to read the input and pass over earlier steps. */
export const FIRST_BATCH = 8;
/** No longer input is shown on a page, so until it has shrunk only the validators see it. */
export const MOST_STORED_BYTES = 8192;

/** Whether failing inputs can be made smaller: by a typed module's steps, a pattern, or cuts that a validator checks. */
export function canShrink(module: ModuleInfo | undefined): module is ModuleInfo {
  const programs = module?.programs;
  return module !== undefined && (!programs || !!programs.pattern || programs.validators.length > 0);
}

/**
 * A problem's module as one search sees it. A typed one gives only legal inputs, with their answers.
 * Programs give bare inputs, which are solved when their turn comes and vetted only if a program fails them.
 */
export class Reference {
  readonly #programs?: { readonly panel: Panel; readonly solvers: Solvers; readonly legality: Legality };

  constructor(
    readonly module: ModuleInfo,
    spec: ProblemSpec,
    private readonly pool: Consultant,
    private readonly budget: Budget,
    { turn }: { readonly turn?: Turn } = {},
  ) {
    const { programs } = module;
    if (!programs) return;
    const panel = pool.panelOf(module, turn);
    const legality = new Legality(programs, spec, panel, pool.blobs, budget);
    this.#programs = { panel, legality, solvers: new Solvers(module, spec, panel, pool, budget, turn) };
  }

  get legality(): Legality | undefined {
    return this.#programs?.legality;
  }

  get canMutate(): boolean {
    return this.module.programs?.pattern !== undefined;
  }

  get #hasGenerators(): boolean {
    return Object.keys(this.module.programs?.generators ?? {}).length > 0;
  }

  /** Nothing but a learned pattern says which inputs are legal. */
  get isGuessing(): boolean {
    const { pattern, validators } = this.module.programs ?? {};
    return pattern?.unconfirmed === true && validators?.length === 0;
  }

  /** One broken generator loses only its own inputs. */
  async generated(recipes: readonly Recipe[], budget = this.budget): Promise<(Proposal | undefined)[]> {
    const made = await this.#make(recipes, budget);
    const { programs } = this.module;
    if (!programs) budget.payForMaking(recipes.length);
    else {
      for (const [index, { generator }] of recipes.entries()) {
        const program = programs.generators[generator];
        const writing = (made[index]?.input.length ?? 0) / CHARACTERS_PER_MS;
        budget.pay((program ? priceOfRun(program.language) : MAKING.byPattern) + writing);
      }
    }
    return made;
  }

  async mutants(parents: readonly string[], firstSeed: number): Promise<(Proposal | undefined)[]> {
    const panel = this.#programs?.panel;
    const inputs = panel && (await this.budget.unlessBroken(panel.mutants(parents, firstSeed)));
    this.budget.pay(parents.length * MAKING.byPattern);
    return (inputs ?? []).map((input) => (input === undefined ? undefined : { input }));
  }

  async smaller(input: string, from: number, count: number): Promise<Steps | undefined> {
    const { module, pool, budget } = this;
    if (!this.#programs) {
      const steps = await budget.unlessBroken(pool.ask(module, "smaller", Buffer.from(input), from, count));
      if (steps) budget.payForMaking(Math.max(FIRST_BATCH, steps.examples.length));
      return steps;
    }
    const { panel, legality } = this.#programs;
    const steps = await budget.unlessBroken(panel.smaller(input, from, count));
    const each = MAKING.byPattern + input.length / CHARACTERS_PER_MS / FIRST_BATCH;
    budget.pay(Math.max(FIRST_BATCH, steps?.examples.length ?? 0) * each);
    if (!steps?.blind) return steps;
    const screening = legality.screening();
    return { next: steps.next, examples: steps.examples.map((example) => ({ ...example, screening })) };
  }

  /** `stopped` if the solver takes too long, and `refused` if it or a validator will not have the input. Calls may overlap. */
  async solved(
    { input, answer, screening }: Proposal,
    patiently: boolean,
  ): Promise<{ readonly answer: string } | "stopped" | "refused"> {
    if (answer !== undefined) return { answer };
    if (!this.#programs) return "refused";
    const { panel, solvers } = this.#programs;
    if (screening && !(await this.budget.unlessBroken(panel.accepts(input, screening.group))))
      return "refused";
    const opinion = await solvers.solve(input, patiently);
    return opinion.ending === "clean" ? opinion : opinion.ending === "stopped" ? "stopped" : "refused";
  }

  /** Whether a program may be blamed for failing this input. Calls must not overlap, as each is paid for. */
  async vouchesFor({ input, expected }: Counterexample, atAnySize = false): Promise<boolean> {
    if (!this.#programs) return true;
    const { legality, solvers } = this.#programs;
    if (solvers.isTest(input)) return true;
    if (!(await legality.accepts(input))) return false;
    return (input.length > MOST_STORED_BYTES && !atAnySize) || solvers.agreeOn({ input, answer: expected });
  }

  /** The size that an input really has, where the module's sizes are its pattern's. */
  async sizeOf(input: string): Promise<number | undefined> {
    return this.#hasGenerators ? undefined : this.#programs?.panel.sizeOf(input);
  }

  /** A failure that is less convincing than another would be. Calls may overlap. */
  async isDoubtful(failure: Counterexample): Promise<boolean> {
    const { input } = failure;
    if (!this.#programs || input.length > MOST_STORED_BYTES || this.#programs.solvers.isTest(input))
      return false;
    if (differsByRounding(failure)) return true;
    // The pattern was learned from the author's generators too, and they go further than the tests.
    if (this.#hasGenerators) return false;
    const { panel, solvers } = this.#programs;
    const tests = solvers.smallTests.map((test) => test.input);
    return this.isGuessing && (await this.budget.unlessBroken(panel.isFamiliar(input, tests))) === false;
  }

  async #make(recipes: readonly Recipe[], budget: Budget): Promise<(Proposal | undefined)[]> {
    const asked =
      this.#programs?.panel.generate(recipes).then((inputs) => inputs.map((input) => ({ input }))) ??
      this.pool.ask(this.module, "examples", recipes);
    const made = await budget.unlessBroken<Proposal[]>(asked);
    if (made || recipes.length <= 1) return made ?? [undefined];
    return (await Promise.all(recipes.map((recipe) => this.#make([recipe], budget)))).flat();
  }
}

/** Only by one in the last decimal place, or in the sign of a zero. Tests avoid such ties, but new inputs do not. */
function differsByRounding({ difference }: Counterexample): boolean {
  const [expected = "", actual = ""] = [difference?.expected.token, difference?.actual.token];
  const [places, others] = [expected, actual].map((token) => /^-?\d+\.(\d+)$/.exec(token)?.[1]?.length);
  return !!places && places === others && Math.abs(Number(expected) - Number(actual)) < 1.5 * 10 ** -places;
}

import { type Blobs, digestOf } from "../../blobs/blobs.js";
import type { AuthorPrograms } from "../../rules/problems/jury.js";
import { type ProblemSpec, SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { unlimitedGroup } from "../../rules/problems/tests/unlimited-group.js";
import type { Panel } from "../panel.js";
import type { Budget } from "./budget.js";
import { CHARACTERS_PER_MS, MAKING, priceOfRun } from "./prices.js";
import type { Proposal } from "./proposal.js";

/** A group whose shortest test the widest takes too is probably within it, and is left out after so many refusals. */
const TRIES_IF_NESTED = 2;
const LONGEST_WITNESS = 64 * 1024;
const FEWEST_REFUSALS = 3;
/** Validators are often scripts that read slowly. */
const SLOWNESS = 4;

interface Gate {
  readonly group?: string;
  refusals: number;
  /** It takes something that the widest group does not. */
  isApart?: boolean;
}

/** One group for each set of flags, the widest first. The samples' flags, often none, say nothing of the limits. */
function groupsOf({ validators }: AuthorPrograms, spec: ProblemSpec): (string | undefined)[] {
  if (!validators.some(({ groupArgs }) => groupArgs)) return [undefined];
  const tested = new Set(spec.tests.map(({ group }) => group));
  const groups = [unlimitedGroup(spec), ...[...tested].reverse()].filter(
    (group) => tested.has(group) && group !== SAMPLE_GROUP,
  );
  const flags = groups.map((group) =>
    JSON.stringify(validators.map(({ args, groupArgs }) => groupArgs?.[group] ?? args)),
  );
  const distinct = groups.filter((_, index) => flags.indexOf(flags[index] ?? "") === index);
  return distinct.length > 0 ? distinct : [undefined];
}

/** Asks the validators for one search, which pays for it. Calls must not overlap. */
export class Legality {
  accepted = 0;
  refused = 0;
  readonly #gates: Gate[];
  readonly #known = new Map<string, boolean>();
  readonly #price: number;
  /** The group that took the latest legal input. */
  #home?: string;

  constructor(
    private readonly programs: AuthorPrograms,
    private readonly spec: ProblemSpec,
    private readonly panel: Panel,
    private readonly blobs: Blobs,
    private readonly budget: Budget,
  ) {
    const groups = groupsOf(programs, spec);
    this.#gates = groups.map((group) => ({ group, refusals: 0 }));
    this.#home = groups[0];
    const prices = programs.validators.map(({ program }) => priceOfRun(program.language));
    this.#price = prices.reduce((sum, price) => sum + price, MAKING.byPattern);
  }

  get hasValidators(): boolean {
    return this.programs.validators.length > 0;
  }

  get refusesMost(): boolean {
    return this.refused >= FEWEST_REFUSALS && this.refused > this.accepted;
  }

  screening(): Proposal["screening"] {
    return { group: this.#home, price: this.#price };
  }

  /** Whether they all take it, under the flags of any one group. */
  async accepts(input: string): Promise<boolean> {
    const key = digestOf(input);
    const known = this.#known.get(key);
    if (known !== undefined) return known;
    const legal = await this.#ask(input);
    this.#known.set(key, legal);
    if (legal) this.accepted++;
    else this.refused++;
    return legal;
  }

  async #ask(input: string): Promise<boolean> {
    for (const [index, gate] of this.#gates.entries()) {
      if (index > 0 && gate.refusals >= TRIES_IF_NESTED) {
        gate.isApart ??= await this.#liesApart(gate);
        if (!gate.isApart) continue;
      }
      if (await this.#takes(gate.group, input)) {
        gate.isApart = true;
        this.#home = gate.group;
        return true;
      }
      gate.refusals++;
    }
    return false;
  }

  async #liesApart({ group }: Gate): Promise<boolean> {
    const [shortest] = this.spec.tests
      .filter((test) => test.group === group && test.inputBytes <= LONGEST_WITNESS)
      .sort((one, other) => one.inputBytes - other.inputBytes);
    const input = shortest && String(await this.blobs.read(shortest.input));
    return input !== undefined && !(await this.#takes(this.#gates[0]?.group, input));
  }

  async #takes(group: string | undefined, input: string): Promise<boolean> {
    this.budget.pay(this.#price + (SLOWNESS * input.length) / CHARACTERS_PER_MS);
    return (await this.budget.unlessBroken(this.panel.accepts(input, group))) ?? false;
  }
}

// Runs a program on the counterexamples of those before it.
import type { Program } from "../languages/types.js";
import type { Earlier, Lead } from "../rules/judging/earlier.js";
import type { Behaviour } from "../rules/judging/help.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import type { Turn } from "../sandbox/types.js";
import { behaviourOn } from "./behaviour.js";
import { mayShow } from "./search/attempts.js";
import { Budget } from "./search/budget.js";
import type { Search } from "./search/find.js";
import type { Start } from "./search/hunt.js";
import { InputTester } from "./search/input-tester.js";
import type { Proposal } from "./search/proposal.js";
import type { Consultant } from "./tools.js";

const LEADS_BUDGET_MS = 5000;

/** Apart from the search, which it must not steer. */
export async function behaviourOf(
  program: Program,
  examples: Earlier["compared"],
  spec: ProblemSpec,
  pool: Consultant,
  turn?: Turn,
): Promise<Behaviour> {
  const tester = new InputTester(program, spec, pool, turn);
  const behaviour = {};
  for (const example of examples) {
    const failure = await tester.quick(example);
    if (!tester.wasStopped(example)) Object.assign(behaviour, behaviourOn(example.input, failure));
  }
  return behaviour;
}

/** As the problem would make and answer it now. Nothing if its pattern or its module refuses it. */
async function proposalOf(
  lead: Lead,
  { module, reference }: Search,
  pool: Consultant,
  budget: Budget,
): Promise<Proposal | undefined> {
  if (!("input" in lead)) {
    const offered = module.generators.some(({ name }) => name === lead.origin.generator);
    const inRange = lead.origin.size >= module.size.min && lead.origin.size <= module.size.max;
    return offered && inRange ? (await reference.generated([lead.origin], budget))[0] : undefined;
  }
  const { input } = lead;
  if (module.programs?.pattern)
    return (await budget.unlessBroken(pool.panelOf(module).sizeOf(input))) === undefined
      ? undefined
      : { input };
  if (module.programs) return { input };
  const answer = await budget.unlessBroken(pool.ask(module, "solve", Buffer.from(input)));
  return answer === undefined ? undefined : { input, answer };
}

/** The first that the program fails and that may be shown. It has its own budget, so as to leave the search's whole. */
export async function followLeads(
  leads: readonly Lead[],
  search: Search,
  language: string,
  pool: Consultant,
): Promise<Start | undefined> {
  const { spec, tester, bounds } = search;
  const budget = Budget.of(LEADS_BUDGET_MS, language, spec);
  for (const lead of leads) {
    bounds.signal?.throwIfAborted();
    if (!budget.allowsMore()) break;
    const proposal = await proposalOf(lead, search, pool, budget);
    if (!proposal) continue;
    budget.payForRun(proposal);
    const failure = await tester.quick(proposal);
    if (failure && (await mayShow(failure, bounds))) return { failure, stored: false, recipe: lead.origin };
  }
  return undefined;
}

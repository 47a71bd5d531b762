import type { Counterexample } from "../../rules/judging/help.js";

/** An input to try. It comes without its answer where that costs a process. */
export interface Proposal {
  readonly input: string;
  readonly answer?: string;
  /** It is probably illegal, so the validators go first, for this group and at this price. */
  readonly screening?: { readonly group?: string; readonly price: number };
}

/** Runs a program on a proposal, and gives nothing if it passes or the input has no answer. Calls may overlap. */
export type LazyProbe = (proposal: Proposal) => Promise<Counterexample | undefined>;

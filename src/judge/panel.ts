import type { Digest, Recipe } from "../rules/problems/problem.js";
import type { JuryBuild } from "./jury.js";

/** Smaller inputs that have no answers yet, each with its place among all the steps. */
export interface Proposals {
  readonly examples: readonly { readonly input: string; readonly step: number }[];
  /** The step to go on from, unless there are no more. */
  readonly next?: number;
  /** They were cut from the text with no knowledge of its structure. */
  readonly blind?: boolean;
}

/** How a solver's or juror's run went. */
export interface Opinion {
  /** `absent`: it does not compile here. `stopped`: it ran into a limit. */
  readonly ending: "clean" | "crashed" | "stopped" | "absent";
  /** Empty unless it ended cleanly. */
  readonly answer: string;
  readonly cpuMs: number;
}

/**
 * The parts of a module of programs, one at a time. Each answer and each check costs a process, so a search
 * asks for no more than it needs. No input from here has met the validators.
 */
export interface Panel {
  generate(recipes: readonly Recipe[]): Promise<string[]>;
  /** One small change to each input, within the pattern. */
  mutants(parents: readonly string[], firstSeed: number): Promise<(string | undefined)[]>;
  /** By the pattern or, if the input does not fit one, by cutting the text. */
  smaller(input: string, from: number, count: number): Promise<Proposals>;
  /** Whether the validators take it in this group. A pattern is among them unless it is only learned. */
  accepts(input: string, group?: string): Promise<boolean>;
  opinionOf(program: JuryBuild, input: string, limitMs: number): Promise<Opinion>;
  /** As the pattern counts it, if the input fits one. */
  sizeOf(input: string): Promise<number | undefined>;
  /** Whether these tests vouch for counts as low as this input's. */
  isFamiliar(input: string, tests: readonly Digest[]): Promise<boolean>;
}

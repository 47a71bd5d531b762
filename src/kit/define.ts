import type { Localized } from "../rules/message.js";
import type { ModuleInfo, Recipe } from "../rules/problems/problem.js";
import { type Drawer, type DrawingStep, drawerOf } from "./draw.js";
import { type Explorer, explorerOf, type ShrinkingSteps } from "./explore.js";
import type { Parts } from "./parts.js";
import { Random } from "./random.js";
import { type Surveyor, surveyorOf } from "./reach.js";
import { Reader, type ValueWatcher } from "./reader.js";
import { type Timer, timerOf } from "./timing.js";

export interface Generator<Input> {
  readonly about: string | Localized;
  /** Must give a legal input for every size in the problem's range, using no other randomness. */
  make(random: Random, size: number): Input;
}

export interface ProblemDefinition<Input, Limits> extends ShrinkingSteps<Input>, DrawingStep<Input> {
  /** Every limit, stated once. */
  readonly limits: Limits;
  /** Each scored group of the package, with the limits that it tightens. */
  readonly groups: Readonly<Record<string, { label: string | Localized; limits?: Partial<Limits> }>>;
  readonly size: ModuleInfo["size"];
  /** Both the parser and the validator. */
  read(reader: Reader, limits: Limits): Input;
  write(input: Input): string;
  solve(input: Input): string;
  /** Obviously right, however slow; it is only run on small inputs, to check `solve`. */
  solveSlowly(input: Input): string;
  readonly generators: Readonly<Record<string, Generator<Input>>>;
}

export interface ModuleDescription extends Omit<ModuleInfo, "digest"> {
  readonly groups: readonly { name: string; label: string | Localized; unrestricted: boolean }[];
}

/**
 * A problem as Assay calls it: text in, text out. Stored versions of a problem keep their compiled
 * module, so methods may be added here but never changed. An illegal input throws a Refusal.
 */
export interface ProblemModule extends Explorer, Drawer, Surveyor, Timer {
  describe(): ModuleDescription;
  /** Validates, against a group's limits if one is named, and returns the input laid out cleanly. */
  tidy(input: Uint8Array, group?: string): string;
  solve(input: Uint8Array): string;
  solveSlowly(input: Uint8Array): string;
  generate(recipe: Recipe): string;
}

export function defineProblem<Input, Limits>(problem: ProblemDefinition<Input, Limits>): ProblemModule {
  function parse(bytes: Uint8Array, group = "", watcher?: ValueWatcher): Input {
    const reader = new Reader(bytes, watcher);
    const input = problem.read(reader, { ...problem.limits, ...problem.groups[group]?.limits });
    reader.end();
    return input;
  }

  function generate({ generator, size, seed }: Recipe): string {
    const chosen = problem.generators[generator];
    if (!chosen) throw new RangeError(`There is no generator named ${generator}`);
    return problem.write(chosen.make(new Random(`${generator}/${size}/${seed}`), size));
  }

  const parts: Parts<Input> = {
    parse,
    generate,
    write: (input) => problem.write(input),
    solve: (input) => problem.solve(input),
  };

  return {
    describe: () => ({
      size: problem.size,
      generators: Object.entries(problem.generators).map(([name, { about }]) => ({ name, about })),
      groups: Object.entries(problem.groups).map(([name, { label, limits }]) => ({
        name,
        label,
        unrestricted: !limits,
      })),
    }),
    tidy: (input, group) => problem.write(parse(input, group)),
    solve: (input) => problem.solve(parse(input)),
    solveSlowly: (input) => problem.solveSlowly(parse(input)),
    generate,
    ...explorerOf(problem, parts),
    ...drawerOf(problem, parts),
    ...surveyorOf(parts),
    ...timerOf(parts),
  };
}

import assert from "node:assert";
import { randomInt } from "node:crypto";
import pLimit from "p-limit";
import type { Compiler, Program, ProgramSource, Source } from "../../languages/types.js";
import { DEFAULT_SECONDS, type Hardening, type HardeningWishes } from "../../rules/judging/hardening.js";
import type { Counterexample } from "../../rules/judging/help.js";
import type { Verdict } from "../../rules/judging/verdict.js";
import { groupedBy } from "../../rules/lists.js";
import { type Message, message } from "../../rules/message.js";
import { kindOf } from "../../rules/problems/kinds/index.js";
import { hasSolver, type ModuleInfo, type ProblemSpec } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { allEnded } from "../all-ended.js";
import { compilerFor } from "../included.js";
import { Budget } from "../search/budget.js";
import { type Probe, probeOf } from "../search/probe.js";
import type { LazyProbe } from "../search/proposal.js";
import { canShrink, Reference } from "../search/reference.js";
import { shrinkFailure } from "../search/shrink.js";
import { storedFormOf } from "../sources.js";
import type { Consultant } from "../tools.js";
import { cover } from "./cover.js";
import { Rounds } from "./rounds.js";
import { Shelf } from "./shelf.js";
import { confirmed, Suspect } from "./suspect.js";

export interface HardeningOptions extends HardeningWishes {
  readonly onProgress?: (done: number, total: number) => void;
  /** Makes it throw, once the runs under way have ended. */
  readonly signal?: AbortSignal;
}

/** A test that a program only just fails would judge it differently from day to day. */
const FAR_OVER = 2;
const SHRINKING_MS = 10_000;
const TURN = { background: true };
/** Each program has its first round, its share of the further ones, and a run on all that was found. */
const STAGES = 3;

/** One source, however many handed it in. */
interface Entry<Item> extends ProgramSource<Source> {
  readonly items: Item[];
  readonly suspect: Suspect;
}

interface Candidate<Item> {
  readonly input: string;
  readonly answer: string;
  readonly breaks: Map<Entry<Item>, Verdict>;
}

type Hardenable = Pick<ProblemSpec, "module">;

/** Why a problem cannot be hardened. Nothing if it can. */
export function obstacleToHardening(problem: Hardenable): Message | undefined {
  const { module } = problem;
  const { whyNo } = kindOf(problem);
  if (whyNo.hardening) return message(whyNo.hardening);
  if (module && !hasSolver(module)) return message("harden.noSolver");
  return module?.generators.length ? undefined : message("harden.noGenerators");
}

export function moduleToHarden(problem: Hardenable): ModuleInfo {
  const obstacle = obstacleToHardening(problem);
  if (obstacle) throw new Refusal("invalid", obstacle.key);
  assert(problem.module);
  return problem.module;
}

function entriesOf<Item extends ProgramSource<Source>>(items: readonly Item[]): Entry<Item>[] {
  const alike = groupedBy(
    items,
    ({ language, source }) => `${language} ${JSON.stringify(storedFormOf(source))}`,
  );
  return [...alike.values()].map((items) => {
    const { language, source } = items[0] as Item;
    return { language, source, items, suspect: new Suspect() };
  });
}

/** Looks for legal inputs that break programs, and gives few small ones that break all it could. */
export async function harden<Item extends ProgramSource<Source>>(
  items: readonly Item[],
  spec: ProblemSpec,
  { pool, compiler }: { readonly pool: Consultant; readonly compiler: Compiler },
  { seed = randomInt(1_000_000_000), seconds = DEFAULT_SECONDS, onProgress, signal }: HardeningOptions = {},
): Promise<Hardening<Item>> {
  const module = moduleToHarden(spec);
  const { slots } = compiler;
  const lenient = { ...spec, timeLimitMs: spec.timeLimitMs * FAR_OVER };
  const rounds = new Rounds(module, pool, seed);
  const shelf = new Shelf(compilerFor(spec, compiler, pool.blobs), TURN);
  const entries = entriesOf(items);
  const candidates = new Map<string, Candidate<Item>>();
  let done = 0;

  function probeFor(program: Program): Probe {
    const probe = probeOf(program, lenient, pool, TURN);
    return async (example) => {
      signal?.throwIfAborted();
      return probe(example);
    };
  }

  async function stage(
    skips: (suspect: Suspect) => boolean,
    work: (entry: Entry<Item>, program: Program) => Promise<void>,
  ): Promise<void> {
    for (const entry of entries) {
      signal?.throwIfAborted();
      onProgress?.(done++, STAGES * entries.length);
      if (skips(entry.suspect)) continue;
      await shelf.lend(entry, (program) => work(entry, program));
    }
  }

  async function shrunk(
    language: string,
    program: Program,
    failure: Counterexample,
  ): Promise<Counterexample> {
    // Shrinking would bring it down to where it is only just too slow.
    if (failure.verdict === "TLE" || !canShrink(module)) return failure;
    const budget = Budget.of(SHRINKING_MS, language, spec);
    const probe = probeFor(budget.metering(program));
    const reference = new Reference(module, spec, pool, budget, { turn: TURN });
    const solving: LazyProbe = async (proposal) => {
      const solved = await reference.solved(proposal, false);
      return typeof solved === "string" ? undefined : probe({ input: proposal.input, answer: solved.answer });
    };
    const vet = (found: Counterexample): Promise<boolean> => reference.vouchesFor(found, true);
    const smaller = await shrinkFailure(solving, failure, reference, { budget, slots, signal, vet });
    return (await confirmed(probe, smaller)) ?? failure;
  }

  async function search(entry: Entry<Item>, program: Program, round: number, budget: Budget): Promise<void> {
    const probe = probeFor(budget.metering(program));
    const reference = new Reference(module, spec, pool, budget, { turn: TURN });
    const vet = (found: Counterexample): Promise<boolean> => reference.vouchesFor(found, true);
    await entry.suspect.search(probe, rounds.examples(round), { budget, slots, signal, vet });
    budget.payForMaking(rounds.sizeOf(round));
    if (!entry.suspect.failure) return;
    const { input, expected: answer, verdict } = await shrunk(entry.language, program, entry.suspect.failure);
    const candidate = candidates.get(input) ?? { input, answer, breaks: new Map() };
    candidates.set(input, candidate);
    candidate.breaks.set(entry, verdict);
  }

  async function crossRun(entry: Entry<Item>, program: Program): Promise<void> {
    const probe = probeFor(program);
    const limit = pLimit(slots);
    const untried = [...candidates.values()].filter(({ breaks }) => !breaks.has(entry));
    const run = async (candidate: Candidate<Item>): Promise<void> => {
      const failure = await probe(candidate);
      if (failure && (await confirmed(probe, failure))) candidate.breaks.set(entry, failure.verdict);
    };
    await allEnded(untried.map((candidate) => limit(run, candidate)));
  }

  try {
    await stage(
      () => false,
      (entry, program) => search(entry, program, 0, Budget.of(Infinity, entry.language, spec)),
    );
    const shareMs = (seconds * 1000) / entries.filter(({ suspect }) => !suspect.settled).length;
    await stage(
      ({ settled }) => settled || seconds === 0,
      async (entry, program) => {
        const budget = Budget.of(shareMs, entry.language, spec);
        for (let round = 1; !entry.suspect.settled && budget.allowsMore(); round++) {
          signal?.throwIfAborted();
          await search(entry, program, round, budget);
        }
      },
    );
    await stage(({ unsteady }) => unsteady || candidates.size === 0, crossRun);
  } finally {
    await shelf.clear();
  }

  const chosen = cover([...candidates.values()]);
  const unbroken = entries.filter((entry) => !chosen.some(({ breaks }) => breaks.has(entry)));
  const survivors = unbroken.filter(({ suspect }) => !suspect.unsteady && suspect.tried > 0);
  return {
    seed,
    tests: chosen.map(({ input, answer, breaks }) => ({
      input,
      answer,
      breaks: entries.flatMap((entry) => {
        const verdict = breaks.get(entry);
        return verdict ? entry.items.map((program) => ({ program, verdict })) : [];
      }),
    })),
    survivors: survivors.flatMap((entry) => entry.items),
    tried: survivors.length > 0 ? Math.min(...survivors.map(({ suspect }) => suspect.tried)) : 0,
    undecided: unbroken.filter((entry) => !survivors.includes(entry)).flatMap((entry) => entry.items),
  };
}

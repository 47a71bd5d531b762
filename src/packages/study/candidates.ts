import type { Blobs } from "../../blobs/blobs.js";
import type { LanguageInfo } from "../../languages/types.js";
import { entryIn } from "../../rules/problems/dialects.js";
import type { JuryProgram } from "../../rules/problems/jury.js";
import { type BuiltProblem, type ExampleSolution, FULL_SCORE } from "../../rules/problems/problem.js";
import { ACCEPTED } from "../promises.js";

/** A program that is said to be right. */
export interface Candidate {
  readonly name: string;
  readonly program: JuryProgram;
  /** How it may read and write, the likeliest first: a file's stem, or `undefined` for the standard streams. */
  readonly fileNames: readonly (string | undefined)[];
  /** It is the problem's own solver. */
  readonly own: boolean;
}

/** The sanitizers can vet what these do. */
export function isVetted(language: string): boolean {
  return /^(c|cpp\d*)$/.test(language);
}

export function promisesFullMarks({ folder, permitted = [], score }: ExampleSolution<unknown>): boolean {
  const isRight = permitted.every((verdict) => verdict === "AC");
  return folder === ACCEPTED && isRight && (score?.min ?? FULL_SCORE) >= FULL_SCORE;
}

/** A search starts its solver thousands of times, on inputs so small that little else takes time. */
export function slownessOf(id: string, languages: readonly LanguageInfo[]): number {
  const { timeFactor = Infinity, extraMs = 0 } = languages.find((language) => language.id === id) ?? {};
  return isVetted(id) ? 0 : timeFactor + extraMs / 1000;
}

/** A solution with all that the problem adds to a submission, so that it runs alone. */
async function standalone(
  program: JuryProgram,
  { included = {}, functions }: BuiltProblem["spec"],
  blobs: Blobs,
): Promise<JuryProgram> {
  const { language } = program;
  const inclusion = entryIn(included, language) ?? included.default;
  if (functions) return { ...program, files: { ...program.files, ...inclusion?.files }, functions };
  if (!inclusion) return program;
  const { before, after, main = program.main } = inclusion;
  const files = { ...program.files, ...inclusion.files };
  if (before || after) {
    const body = await blobs.read(program.files[program.main] ?? "");
    const parts = [Buffer.from(`${before ?? ""}\n`), body, Buffer.from(`\n${after ?? ""}`)];
    files[program.main] = await blobs.put(Buffer.concat(parts));
  }
  return { language, main, files };
}

/** An olympiad's solution often opens files, though the problem now uses the standard streams. */
async function fileNamedIn({ main, files }: JuryProgram, blobs: Blobs): Promise<string | undefined> {
  return /["'](\w[\w-]{0,59})\.in["']/.exec((await blobs.read(files[main] ?? "")).toString("latin1"))?.[1];
}

/** The problem's solver and its accepted solutions, the quickest first. */
export async function candidatesOf(
  { spec, materials }: Pick<BuiltProblem, "spec" | "materials">,
  languages: readonly LanguageInfo[],
  blobs: Blobs,
): Promise<Candidate[]> {
  const { solver, solverFileName } = spec.module?.programs ?? {};
  const sourceOf = ({ main, files }: JuryProgram): string | undefined => files[main];
  const accepted = materials.solutions.filter(promisesFullMarks);
  const candidates: Candidate[] = [];
  if (solver) {
    const name = accepted.find(({ program }) => sourceOf(program) === sourceOf(solver))?.name ?? solver.main;
    candidates.push({ name, program: solver, fileNames: [solverFileName], own: true });
  }
  const seen = new Set([solver && sourceOf(solver)]);
  for (const { name, program } of solver || !materials.noStandIn ? accepted : []) {
    if (seen.has(sourceOf(program))) continue;
    seen.add(sourceOf(program));
    const fileNames = [...new Set([spec.fileName, await fileNamedIn(program, blobs)])];
    candidates.push({ name, program: await standalone(program, spec, blobs), fileNames, own: false });
  }
  const slowness = ({ program }: Candidate): number => slownessOf(program.language, languages);
  return candidates.sort((one, other) => slowness(one) - slowness(other) || 0);
}

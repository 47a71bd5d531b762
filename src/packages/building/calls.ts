import { digestOf } from "../../blobs/blobs.js";
import { readCall } from "../../calls/read.js";
import type { Call } from "../../calls/values.js";
import { writeOutcome } from "../../calls/write.js";
import { fileHolding, textOf } from "../../files/tree.js";
import { driverOf, whyNotOffered } from "../../judge/functions/drivers.js";
import { answerCalls } from "../../judge/functions/reference.js";
import type { WorkPool } from "../../pool/work-pool.js";
import type { Message } from "../../rules/message.js";
import { entryIn } from "../../rules/problems/dialects.js";
import type { RunTerms } from "../../rules/problems/jury.js";
import type { Signature } from "../../rules/problems/signature.js";
import { inFile } from "../in-file.js";
import type { ProblemPackage } from "../package.js";
import { GENEROUS_MS } from "../time-limit.js";
import { storedFiles } from "./store.js";

/** A function problem with its functions, and with the solver's answer to each call that has none. */
export async function withAnsweredCalls(pkg: ProblemPackage, pool: WorkPool): Promise<ProblemPackage> {
  const { programs, timeLimit, memoryLimitMiB, outputLimitMiB, rates, checkArguments } = pkg;
  const { libraries }: Pick<ProblemPackage, "rates"> & RunTerms = pkg;
  if (!pkg.functions || !programs?.solver) return pkg;
  const { language } = programs.solver;
  const included = (entryIn(pkg.included, language) ?? pkg.included?.default)?.files;
  const solver = { ...programs.solver, files: { ...programs.solver.files, ...included } };
  const tests = pkg.tests.filter((test) => "input" in test);
  const texts = await Promise.all(tests.map(({ input }) => textOf(input)));
  const files = await storedFiles(pool.blobs, solver.files);
  const stated = typeof timeLimit === "number" ? timeLimit : GENEROUS_MS;
  const timeLimitMs = tests.reduce((most, test) => Math.max(most, test.timeLimitMs ?? 0), stated);
  const terms = { timeLimitMs, memoryLimitMiB, outputLimitMiB, rates, libraries, checkArguments };

  const { functions, answers } = await pool.memo.get<{ functions: Signature[]; answers: string[] }>(
    ["calls", { ...solver, files }, texts.map((text) => digestOf(text)), terms],
    () => true,
    async () => {
      const placeOf = (index: number): string => tests[index]?.input.name ?? "";
      const calls: Call[] = [];
      for (const [index, text] of texts.entries())
        calls.push(await inFile(placeOf(index), Promise.resolve(text).then(readCall)));
      const program = {
        ...solver,
        files: Object.fromEntries(await pool.blobs.readEach(Object.entries(files))),
      };
      const answered = await answerCalls(program, calls, await pool.runner(), { ...terms, placeOf });
      return {
        functions: answered.functions,
        answers: answered.outcomes.map((one) => `${writeOutcome(one)}\n`),
      };
    },
  );
  const answerOf = new Map<unknown, string | undefined>(tests.map((test, index) => [test, answers[index]]));
  return {
    ...pkg,
    functions,
    programs: { ...programs, solver: { ...solver, functions } },
    tests: pkg.tests.map((test) =>
      "input" in test && !test.answer
        ? { ...test, answer: fileHolding(test.input.name, answerOf.get(test) ?? "") }
        : test,
    ),
  };
}

/** Of the languages that a package asks for, those that its functions cannot be written in. */
export async function unofferedLanguages(
  { functions, languages }: ProblemPackage,
  pool: WorkPool,
): Promise<Message[]> {
  if (!functions?.length) return [];
  const known = (await pool.runner()).status.languages;
  return whyNotOffered(
    known.filter(({ id }) => languages?.includes(id) ?? driverOf(id)),
    functions,
  );
}

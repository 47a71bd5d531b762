import { readFile } from "node:fs/promises";
import { readCall } from "../../calls/read.js";
import { withTemporaryFile } from "../../files/temporary.js";
import { mainFileOf, sourceText } from "../../languages/source.js";
import type { Batch, Compilation, Compiler, Execution, Program, Source } from "../../languages/types.js";
import { message } from "../../rules/message.js";
import type { Inclusion } from "../../rules/problems/jury.js";
import type { Signature } from "../../rules/problems/signature.js";
import { Caller, type CallerTerms, requestOf } from "./caller.js";
import type { Driven, Driver } from "./driver.js";
import { driverOf, obstacleTo } from "./drivers.js";
import { uncallableHint } from "./hints.js";

function driven(
  { driver, functions }: CallerTerms,
  language: string,
  given: Source,
  included?: Inclusion<Buffer>,
): Driven {
  const { source, inclusion } = driver.wrap(given, functions, language);
  return {
    source,
    inclusion: { ...included, ...inclusion, files: { ...included?.files, ...inclusion.files } },
  };
}

function calling(program: Program, caller: Caller): Program {
  return {
    ...program,
    async run(input, limits, turn): Promise<Execution> {
      const { executions } = await caller.batch([readCall(await readFile(input, "utf8"))], limits, turn);
      return executions[0] as Execution;
    },
    runBatch: async (calls, ...rest): Promise<Batch> => caller.batch(calls.map(readCall), ...rest),
    runMany: async (calls, ...rest): Promise<Execution[]> => caller.many(calls.map(readCall), ...rest),
  };
}

/** The driver of a language, if it has one that can express these functions. */
export function driverFor(language: string, functions: readonly Signature[]): Driver | undefined {
  return obstacleTo(language, functions) ? undefined : driverOf(language);
}

/** A compiler of programs whose input is a call, and whose output is its outcome. */
export function callingCompiler(
  compiler: Compiler,
  terms: Pick<CallerTerms, "functions" | "anyException">,
): Compiler {
  const { functions } = terms;
  return {
    slots: compiler.slots,
    async compile(language, given, turn, included): Promise<Compilation> {
      const driver = driverFor(language, functions);
      if (!driver) return { log: "", cause: message("call.noDriver", { language }) };
      const { source, inclusion } = driven({ driver, functions }, language, given, included);
      const { program, log, cause } = await compiler.compile(language, source, turn, inclusion);
      if (!program) {
        if (!inclusion.after && !/assay[-_]/.test(log)) return { log, cause };
        // An open brace makes errors of the code that follows it, and those would bury the student's own.
        const bare = driven({ driver, functions: [] }, language, given, included);
        const own = await compiler.compile(language, bare.source, turn, bare.inclusion);
        await own.program?.discard();
        return own.program ? { log, cause: uncallableHint(driver, functions, language) } : own;
      }
      const text = sourceText(mainFileOf(given));
      const defined = driver.defined?.(text).filter((name) => !functions.some((one) => one.name === name));
      return {
        log,
        cause,
        program: calling(program, new Caller(program, { ...terms, driver, language, defined })),
      };
    },
    compileJury: (...args): ReturnType<Compiler["compileJury"]> => compiler.compileJury(...args),
    async runSanitized(language, given, input, limits, turn, included): Promise<string | undefined> {
      const driver = driverFor(language, functions);
      if (!driver) return undefined;
      const { source, inclusion } = driven({ driver, functions }, language, given, included);
      const { text } = requestOf([readCall(await readFile(input, "utf8"))], { driver, functions });
      return withTemporaryFile(text, async (path) =>
        compiler.runSanitized?.(language, source, path, limits, turn, inclusion),
      );
    },
  };
}

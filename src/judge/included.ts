import type { Blobs } from "../blobs/blobs.js";
import type {
  Compilation,
  Compiler,
  Conversation,
  Execution,
  JuryCompilation,
  Program,
  SourceFiles,
} from "../languages/types.js";
import { message } from "../rules/message.js";
import type { Inclusion } from "../rules/problems/jury.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import { inclusionFor } from "./drivers.js";
import { EARLY_EXIT, guarded } from "./exit-guard.js";
import { callingCompiler } from "./functions/compiler.js";
import { compileForUnitTests } from "./unit-tests/compiler.js";

function bytesIn(source: Buffer | SourceFiles): number {
  return Buffer.isBuffer(source)
    ? source.length
    : [...source.files.values()].reduce((sum, { length }) => sum + length, 0);
}

function withExitNamed(execution: Execution): Execution {
  const ending = `[exit ${EARLY_EXIT}]`;
  if (execution.verdict !== "RE" || !execution.log.endsWith(ending)) return execution;
  return {
    ...execution,
    cause: message("package.exited"),
    log: execution.log.slice(0, -ending.length).trimEnd(),
  };
}

function namingExits(program: Program): Program {
  return {
    ...program,
    run: async (...args): Promise<Execution> => withExitNamed(await program.run(...args)),
    converse: async (...args): Promise<Conversation> => {
      const conversation = await program.converse(...args);
      return { ...conversation, execution: withExitNamed(conversation.execution) };
    },
  };
}

/** A compiler that holds every submission to a problem's code limit, and adds its included files. */
export function compilerFor(
  { included, codeLimitKiB: kib, requiredFiles, functions, unitTests, tests }: Partial<ProblemSpec>,
  plain: Compiler,
  blobs: Blobs,
): Compiler {
  const compiler = functions ? callingCompiler(plain, { functions }) : plain;
  if (!included && !kib && !requiredFiles && !unitTests) return compiler;
  const inclusionIn = async (language: string): Promise<Inclusion<Buffer> | undefined> => {
    const inclusion = await inclusionFor(language, included ?? {}, blobs);
    return requiredFiles ? { ...inclusion, required: requiredFiles } : inclusion;
  };
  return {
    slots: compiler.slots,
    async compile(language, source, turn): Promise<Compilation> {
      if (kib && bytesIn(source) > kib * 1024)
        return { log: "", cause: message("package.codeLimit", { kib }) };
      if (unitTests)
        return compileForUnitTests(
          { unitTests, tests, requiredFiles },
          { language, source },
          { compiler, blobs },
          turn,
        );
      const inclusion = await inclusionIn(language);
      const guard = inclusion && guarded(language, source, inclusion);
      if (!guard) return compiler.compile(language, source, turn, inclusion);
      const { program, ...report } = await compiler.compile(language, guard.source, turn, guard.inclusion);
      return { ...report, program: program && namingExits(program) };
    },
    compileJury: (...args): Promise<JuryCompilation> => compiler.compileJury(...args),
    async runSanitized(language, source, input, limits, turn): Promise<string | undefined> {
      const inclusion = await inclusionIn(language);
      return compiler.runSanitized?.(language, source, input, limits, turn, inclusion);
    },
  };
}

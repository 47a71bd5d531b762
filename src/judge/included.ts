import type { Blobs } from "../blobs/blobs.js";
import type { Compilation, Compiler, JuryCompilation } from "../languages/types.js";
import type { Inclusion, Inclusions } from "../rules/jury.js";
import type { ProblemSpec } from "../rules/problem.js";

async function inclusionFor(
  language: string,
  included: Inclusions,
  blobs: Blobs,
): Promise<Inclusion<Buffer> | undefined> {
  const inclusion = Object.hasOwn(included, language) ? included[language] : included.default;
  if (!inclusion) return undefined;
  const reading = Object.entries(inclusion.files ?? {}).map(
    async ([name, digest]) => [name, await blobs.read(digest)] as const,
  );
  return { ...inclusion, files: Object.fromEntries(await Promise.all(reading)) };
}

/** A compiler that adds a problem's included files to every submission. */
export function compilerFor(
  { included }: Pick<ProblemSpec, "included">,
  compiler: Compiler,
  blobs: Blobs,
): Compiler {
  if (!included) return compiler;
  return {
    slots: compiler.slots,
    compile: async (language, source, turn): Promise<Compilation> =>
      compiler.compile(language, source, turn, await inclusionFor(language, included, blobs)),
    compileJury: (language, sources): Promise<JuryCompilation> => compiler.compileJury(language, sources),
    runSanitized: async (language, source, input, limits, turn): Promise<string | undefined> =>
      compiler.runSanitized?.(
        language,
        source,
        input,
        limits,
        turn,
        await inclusionFor(language, included, blobs),
      ),
  };
}

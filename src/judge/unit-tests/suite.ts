// Puts a submission and an instructor's tests together.
import { frameworkTool } from "../../languages/frameworks.js";
import { sourceText } from "../../languages/source.js";
import type { Compilation, Compiler, Source, SourceFiles } from "../../languages/types.js";
import type { TestBody, UnitTests } from "../../rules/problems/unit-tests/frameworks.js";
import type { Turn } from "../../sandbox/types.js";
import type { Dialect, Texts } from "./dialect.js";
import { dialectOf } from "./dialects/index.js";

export interface Suite {
  readonly unitTests: UnitTests<Buffer>;
  readonly requiredFiles: readonly string[];
}

export function textsOf(files: Iterable<readonly [string, Buffer]>, { code }: Dialect): Texts {
  return new Map(
    [...files].filter(([name]) => code.test(name)).map(([name, bytes]) => [name, sourceText(bytes)]),
  );
}

/** No line changes its number. */
function without(text: string, bodies: readonly TestBody[], { blank }: Dialect): string {
  const blanked = (rest: string, { from, to }: TestBody): string =>
    rest.slice(0, from) + blank + rest.slice(from, to).replace(/[^\n]/g, "") + rest.slice(to);
  return bodies.toSorted((one, other) => other.from - one.from).reduce(blanked, text);
}

/** A lone file takes the name that the tests know it by. */
function handedIn(source: Source, { unitTests, requiredFiles }: Suite): SourceFiles {
  const [first = "solution"] = requiredFiles;
  if (Buffer.isBuffer(source)) return { main: first, files: new Map([[first, source]]) };
  const { intrudes } = dialectOf(unitTests.framework);
  const given = Object.keys(unitTests.files);
  const files = new Map(
    [...source.files].filter(([name]) => requiredFiles.includes(name) || !intrudes(name, given)),
  );
  if (!files.has(first)) {
    const spare = requiredFiles.includes(source.main) ? undefined : files.get(source.main);
    if (spare) files.delete(source.main);
    files.set(first, spare ?? Buffer.alloc(0));
  }
  return { main: first, files };
}

/** Compiles a submission with the tests, less these bodies. */
export function compileSuite(
  suite: Suite,
  source: Source,
  leftOut: readonly TestBody[],
  compiler: Compiler,
  turn?: Turn,
): Promise<Compilation> {
  const { unitTests, requiredFiles } = suite;
  const dialect = dialectOf(unitTests.framework);
  const texts = Array.from(textsOf(Object.entries(unitTests.files), dialect), ([name, text]) => {
    const bodies = leftOut.filter(({ file }) => file === name);
    return [name, without(text, bodies, dialect)] as const;
  });
  const { files: code = {}, ...inclusion } = dialect.inclusion(new Map(texts), unitTests, requiredFiles);
  const encoded = Object.entries(code).map(([name, text]) => [name, Buffer.from(text)]);
  const files = { ...unitTests.files, ...Object.fromEntries(encoded) };
  const tool = frameworkTool(unitTests.framework);
  return compiler.compile(tool, handedIn(source, suite), turn, {
    ...inclusion,
    files,
    required: requiredFiles,
  });
}

// What follows from reading an instructor's files, before anything is run.
import { filesOf, mainFileOf, sourceText } from "../../languages/source.js";
import type { Source } from "../../languages/types.js";
import { FRAMEWORKS, type FrameworkId } from "../../rules/problems/unit-tests/frameworks.js";
import { Refusal } from "../../rules/refusal.js";
import { isFrameworkHeader } from "./dialects/cpp.js";
import { DIALECTS, dialectOf } from "./dialects/index.js";
import { type Suite, textsOf } from "./suite.js";

function frameworkAmong(files: ReadonlyMap<string, Buffer>): { framework: FrameworkId; testFiles: string[] } {
  const found = Object.values(DIALECTS).flatMap((dialect) => {
    const texts = textsOf(files, dialect);
    return [...texts].flatMap(([file, text]) => {
      const framework = dialect.frameworkOf(file, text, texts);
      return framework ? { file, framework } : [];
    });
  });
  const [framework, ...others] = new Set(found.map((one) => one.framework));
  if (!framework) throw new Refusal("invalid", "framework.unknown");
  if (others.length > 0) {
    const frameworks = [framework, ...others].map((id) => FRAMEWORKS[id].name).join(", ");
    throw new Refusal("invalid", "framework.mixed", { frameworks });
  }
  return { framework, testFiles: found.map(({ file }) => file) };
}

/** The framework that these files are written for, and the files that they need from a student. */
export function inspectTests(uploaded: ReadonlyMap<string, Buffer>, solution: Source): Suite {
  const files = new Map([...uploaded].filter(([name]) => !isFrameworkHeader(name)));
  const { framework, testFiles } = frameworkAmong(files);
  const dialect = dialectOf(framework);
  const tests = textsOf(files, dialect);
  const named = textsOf(
    filesOf(solution).filter(([name]) => !files.has(name)),
    dialect,
  );
  const asNamed = dialect.required(tests, named);
  // A solution called example.py, say, is taken for the file that the tests import.
  const requiredFiles =
    asNamed.length > 0 ? asNamed : dialect.missing(tests, sourceText(mainFileOf(solution))).slice(0, 1);
  if (requiredFiles.length === 0)
    throw new Refusal("invalid", "framework.noSolutionName", { file: testFiles.join(", ") });
  const { language } = FRAMEWORKS[framework];
  return {
    unitTests: { framework, language, files: Object.fromEntries(files), testFiles, bodies: [] },
    requiredFiles,
  };
}

import { posix } from "node:path";
import type { JuryProgram } from "../../rules/problems/jury.js";
import { type ExportedFile, storedFiles } from "./entries.js";
import { legalPaths } from "./names.js";

/** The languages that the format lets every judge be assumed to have. */
export const PORTABLE_LANGUAGES = ["c", "cpp", "python3"];

const C_SOURCE = /\.c$/;
const CPP_SOURCE = /\.(cpp|cc|cxx|C)$/;
const HEADER = /\.h(pp|h)?$/;

/** A program in a folder of the package. */
export interface PlacedProgram {
  readonly files: ExportedFile[];
  /** How assay.yaml names it. */
  readonly settings: { readonly path: string; readonly language: string; readonly main: string };
}

export function placeProgram({ language, main, files }: JuryProgram, path: string): PlacedProgram {
  const rename = legalPaths(Object.keys(files));
  return { files: storedFiles(path, files, rename), settings: { path, language, main: rename(main) } };
}

/** Whether other judges build and start it by themselves, with no script. */
export function needsNoScript({ language, main, files }: JuryProgram): boolean {
  const others = Object.keys(files).filter((name) => name !== main);
  if (main.includes("/")) return false;
  if (language === "python3") return main.endsWith(".py") && others.length === 0;
  const source = language === "c" ? C_SOURCE : language === "cpp" && CPP_SOURCE;
  return !!source && source.test(main) && others.every((name) => HEADER.test(name));
}

/** For scripts in the folder above the program's: the line that builds it, and the words that start it from `$here`. */
export function commandsFor(program: JuryProgram, folder: string): { build?: string; run: string[] } {
  const rename = legalPaths(Object.keys(program.files));
  const main = `${folder}/${rename(program.main)}`;
  const sources = (pattern: RegExp): string => {
    const paths = Object.keys(program.files).map((name) => `${folder}/${rename(name)}`);
    return [...new Set([main, ...paths.filter((path) => pattern.test(path))])].join(" ");
  };
  const binary = `${folder}.bin`;
  const run = [`$here/${binary}`];
  switch (program.language) {
    case "c":
      return { build: `cc -O2 -I${folder} -o ${binary} -x c ${sources(C_SOURCE)} -lm`, run };
    case "cpp":
    case "cpp17":
    case "cpp14": {
      const standard = `-std=gnu++${program.language.slice(3) || 20}`;
      return { build: `c++ -O2 ${standard} -I${folder} -o ${binary} -x c++ ${sources(CPP_SOURCE)}`, run };
    }
    case "pascal":
      return { build: `fpc -O2 -Sgic -o./${binary} ${main}`, run };
    case "rust":
      return { build: `rustc -O --edition 2021 -o ${binary} ${main}`, run };
    case "go":
      return { build: `go build -o ${binary} ${sources(/\.go$/)}`, run };
    case "csharp":
      return {
        build: `mcs -optimize+ -unsafe -r:System.Numerics -out:${binary} ${sources(/\.cs$/)}`,
        run: ["mono", ...run],
      };
    case "kotlin":
      return {
        build: `kotlinc -include-runtime -d ${binary}.jar ${sources(/\.kt$/)}`,
        run: ["java", "-jar", `$here/${binary}.jar`],
      };
    case "java":
      return {
        build: `javac -encoding UTF-8 -d ${binary} ${sources(/\.java$/)}`,
        run: ["java", "-cp", ...run, posix.parse(main).name],
      };
    default:
      return { run: [/script$/.test(program.language) ? "node" : program.language, `$here/${main}`] };
  }
}

export const FIND_HERE = 'here=$(dirname "$0")';

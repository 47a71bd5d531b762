import { posix } from "node:path";
import { type Message, message } from "../rules/message.js";
import { foldedName } from "../rules/problems/tests/names.js";
import { Refusal } from "../rules/refusal.js";
import { isBinary, withoutBom } from "./text.js";
import type { NamedFile } from "./uploads.js";

/** What a browser adds to a name that is already taken. */
const COPY_MARK = / ?\(\d+\)/g;
const FROM_DOWNLOAD = /\.in$|^run\.(?:sh|ps1)$|^readme(?:\.(?:txt|md))?$/i;
/** `.in` goes only with an output's extension: `1.in.txt` may well be the input, saved by Notepad. */
const SUFFIX = /(?:(?:\.in)?\.(?:out|ans)|\.txt| ?\(\d+\))$/i;
const EXTENSION = /\.(?:out|ans|txt)$/i;
const PROGRAM =
  /\.(?:c|cc|cpp|cxx|c\+\+|h|hpp|py|pyc|ipynb|java|class|jar|kt|[cm]?js|ts|rs|go|cs|pas|rb|sh|bat|cmd|ps1|exe|o|obj)(?:\.txt)?$/i;
/** What editors and compilers keep in a project's folder. */
const OF_TOOLS =
  /(?:^|\/)(?:\.[^/]|(?:__pycache__|node_modules|venv|target|cmake-build-[^/]*)\/|(?:makefile|cmakelists\.txt)$)/i;

/** The input names that a file may answer, likeliest first. A test's own name may end like a suffix. */
function namesAnsweredBy(base: string): string[] {
  const names = [base.replace(EXTENSION, ""), base];
  for (let name = base; SUFFIX.test(name); ) {
    names.push(name.replace(EXTENSION, ""));
    name = name.replace(SUFFIX, "");
    names.push(name);
  }
  return names;
}

function isProgram({ name, bytes }: NamedFile): boolean {
  const isExecutable = /(?:^|\/)(?:[^./]+|a\.out)$/.test(name) && isBinary(withoutBom(bytes));
  return isExecutable || PROGRAM.test(name);
}

/** A zip of the whole folder holds much besides outputs. Only a file that may be a misnamed output is worth a word. */
function remarksOn(
  strays: readonly NamedFile[],
  inputs: ReadonlyMap<string, string>,
  hasOutputs: boolean,
): Message[] {
  const own = strays.filter(({ name }) => !OF_TOOLS.test(name));
  const program = own.find(isProgram);
  const misnamed = own.filter((file) => {
    const stem = posix.parse(file.name).name;
    return (
      !isProgram(file) &&
      (EXTENSION.test(file.name) || inputs.has(foldedName(stem)) || !(hasOutputs || program))
    );
  });
  if (program && !hasOutputs && misnamed.length === 0)
    return [message("attempt.programSent", { name: program.name })];
  return misnamed.map(({ name }) => message("files.skipped.unknownOutput", { name }));
}

/** Finds which input each of a student's files answers, by its name. */
export function matchOutputs(
  inputNames: readonly string[],
  files: readonly NamedFile[],
): { outputs: Map<string, NamedFile>; skipped: Message[] } {
  const exact = new Set(inputNames);
  const byFolded = new Map(inputNames.map((name) => [foldedName(name), name]));
  const outputs = new Map<string, NamedFile>();
  const strays: NamedFile[] = [];

  for (const file of files) {
    const base = posix.basename(file.name);
    if (FROM_DOWNLOAD.test(base.replace(COPY_MARK, ""))) continue;
    const input = namesAnsweredBy(base)
      .map((name) => (exact.has(name) ? name : byFolded.get(foldedName(name))))
      .find((name) => name !== undefined);
    if (input === undefined) {
      strays.push(file);
      continue;
    }
    const earlier = outputs.get(input);
    if (!earlier) outputs.set(input, file);
    else if (!earlier.bytes.equals(file.bytes)) {
      throw new Refusal("invalid", "files.twoOutputs", { input, first: earlier.name, second: file.name });
    }
  }
  return { outputs, skipped: remarksOn(strays, byFolded, outputs.size > 0) };
}

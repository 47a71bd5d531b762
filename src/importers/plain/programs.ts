import { posix } from "node:path";
import { type TreeFile, textOf } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { ACCEPTED } from "../../packages/promises.js";
import { type Message, message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { conventionIn, isInteractor, optionalProgram, programOf } from "../programs.js";
import type { LooseFiles } from "./loose-files.js";

const CODE = String.raw`\.(c|cc|cpp|cxx|py|java|js|ts|rs|pas|go|kt|cs)$`;
const JUDGE = new RegExp(
  String.raw`^(.*[-_])?(check(er)?|chk|[stu]pj|judger?|special_?judge|interactor|scorer|compare)(${CODE}|(\.exe)?$)`,
  "i",
);
const GRADER = new RegExp(`^(grader|manager|stub|implementer|prepend|append)${CODE}`, "i");
const SOLUTION = new RegExp(
  `^(std|sol|solution|solve|solver|ac|main|answer|model|correct|标程|標程)${CODE}`,
  "i",
);

function unclear(file: TreeFile): Refusal {
  return new Refusal("invalid", "importer.plain.unclearProgram", { file: file.name });
}

async function judgeOf(
  files: LooseFiles,
  languages: readonly LanguageInfo[],
): Promise<Pick<ProblemPackage, "checker" | "interactor">> {
  const found = files.take(JUDGE);
  const sources = found.filter(({ name }) => new RegExp(CODE, "i").test(name));
  const [source = found[0], rival] = sources;
  if (!source) return {};
  if (rival || sources.length === 0) throw unclear(rival ?? source);
  const convention =
    (await conventionIn(source)) ?? (/(^|\/)spj\.cc?$/i.test(source.name) ? "hustoj" : undefined);
  if (!convention) throw unclear(source);
  const beside = Object.fromEntries(files.take(/^testlib\.h$/).map((file) => ["testlib.h", file]));
  const program = await programOf(source, languages, { beside });
  return (await isInteractor(source))
    ? { interactor: { convention: "testlib", scores: "fraction", decides: true, program, args: [] } }
    : { checker: { convention, program, args: [], ...(convention === "testlib" && { scores: "fraction" }) } };
}

/** Luogu links `interactive_lib.cpp` to every submission. An empty one only marks the problem as interactive. */
async function libraryOf(
  files: LooseFiles,
  skipped: Message[],
): Promise<Pick<ProblemPackage, "included" | "languages">> {
  const [library] = files.take(/^interactive_lib\.cpp$/i);
  if (!library || (await textOf(library)).replace(/\/\/.*/g, "").trim() === "") return {};
  skipped.push(message("importer.onlyCpp", { file: library.name }));
  const linked = [library, ...files.take(/\.h$/)].map((file) => [posix.basename(file.name), file]);
  return { included: { cpp: { files: Object.fromEntries(linked) } }, languages: ["cpp"] };
}

/** Refuses a program that looks as if verdicts depended on it, unless it is clear how to call it. */
export async function programsAmong(
  files: LooseFiles,
  languages: readonly LanguageInfo[],
  skipped: Message[],
): Promise<Pick<ProblemPackage, "checker" | "interactor" | "included" | "languages" | "solutions">> {
  const [grader] = files.take(GRADER);
  if (grader) throw unclear(grader);
  const judging = { ...(await judgeOf(files, languages)), ...(await libraryOf(files, skipped)) };
  const solutions = [];
  for (const source of files.take(SOLUTION)) {
    const program = await optionalProgram(programOf(source, languages), source.name, skipped);
    if (program) solutions.push({ name: `${ACCEPTED}/${program.main}`, folder: ACCEPTED, program });
  }
  return { ...judging, solutions };
}

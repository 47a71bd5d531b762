import { posix } from "node:path";
import { asTestFile } from "../../files/roles.js";
import { type TreeFile, textOf } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { message } from "../../rules/message.js";
import { withDialects } from "../../rules/problems/dialects.js";
import { Refusal } from "../../rules/refusal.js";
import { likelySolutions } from "../loose-solutions.js";
import {
  acceptedSolutions,
  CODE,
  conventionIn,
  filesQuotedIn,
  isInteractor,
  programOf,
} from "../programs.js";
import type { LooseFiles } from "./loose-files.js";

const JUDGE = new RegExp(
  String.raw`^(.*[-_])?(check(er)?|chk|[stu]pj|judger?|special_?judge|interactor|scorer|compare)(${CODE}|(\.exe)?$)`,
  "i",
);
const GRADER = new RegExp(`^(grader|manager|stub|implementer|prepend|append)${CODE}`, "i");

type Programs = Partial<ProblemPackage> & Pick<ProblemPackage, "solutions">;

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
  // Its headers and data. A test that it names is left over from its author's debugging.
  const own = await filesQuotedIn(
    source,
    files.rest().filter((file) => !asTestFile(file)?.stated),
  );
  files.claim(Object.values(own));
  const beside = {
    ...own,
    ...Object.fromEntries(files.take(/^testlib\.h$/).map((file) => ["testlib.h", file])),
  };
  const program = await programOf(source, languages, { beside });
  return (await isInteractor(source))
    ? { interactor: { convention: "testlib", scores: "fraction", decides: true, program, args: [] } }
    : { checker: { convention, program, args: [], ...(convention === "testlib" && { scores: "fraction" }) } };
}

/** Luogu links `interactive_lib.cpp` to every submission. An empty one only marks the problem as interactive. */
async function libraryOf(files: LooseFiles): Promise<Pick<ProblemPackage, "included" | "languages">> {
  const [library] = files.take(/^interactive_lib\.cpp$/i);
  if (!library || (await textOf(library)).replace(/\/\/.*/g, "").trim() === "") return {};
  files.skipped.push(message("importer.onlyCpp", { file: library.name }));
  const linked = [library, ...files.take(/\.h$/)].map((file) => [posix.basename(file.name), file]);
  return { included: { cpp: { files: Object.fromEntries(linked) } }, languages: withDialects("cpp") };
}

/** HUSTOJ's way to have programs read and write files. */
async function fileNameOf(files: LooseFiles): Promise<string | undefined> {
  const named = [/^input\.name$/, /^output\.name$/].map((pattern) => files.take(pattern)[0]);
  const [input, output] = await Promise.all(named.map(async (file) => file && (await textOf(file)).trim()));
  const name = /^(\w[\w-]*)\.in$/.exec(input ?? "")?.[1];
  if (name && output === `${name}.out`) return name;
  const file = named.find(Boolean)?.name;
  if (file) files.skipped.push(message("importer.plain.otherFileNames", { file }));
  return undefined;
}

/** Refuses a program that looks as if verdicts depended on it, unless it is clear how to call it. */
export async function programsAmong(
  files: LooseFiles,
  languages: readonly LanguageInfo[],
): Promise<Programs> {
  const [grader] = files.take(GRADER);
  if (grader) throw unclear(grader);
  const judging = { ...(await judgeOf(files, languages)), ...(await libraryOf(files)) };
  const sources = likelySolutions(files.entries());
  files.claim(sources);
  const solutions = await acceptedSolutions(sources, languages, files.skipped);
  return { ...judging, fileName: await fileNameOf(files), solutions };
}

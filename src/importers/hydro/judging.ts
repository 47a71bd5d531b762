import { posix } from "node:path";
import { type TreeFile, textOf } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { stockComparison } from "../../rules/judging/compare/stock.js";
import { MIB } from "../../rules/limits.js";
import { message } from "../../rules/message.js";
import type { Checker, JuryProgram } from "../../rules/problems/jury.js";
import { missingSetting, USUAL_SETTINGS } from "../defaults.js";
import { namedFile } from "../folders.js";
import { optionalProgram, programOf } from "../programs.js";
import { type HydroTestData, noteUnread } from "./config.js";
import { languagesOf, ratesOf } from "./languages.js";

type Judging = Partial<ProblemPackage> & Pick<ProblemPackage, "comparison">;

const CONVENTIONS = new Map<string, Checker["convention"]>([
  ["kattis", "icpc"],
  ...(["testlib", "hustoj", "qduoj", "lemon", "syzoj"] as const).map((name) => [name, name] as const),
]);

/** Hydro goes by a testlib checker's words. One that has none could pass nothing there, so its exit status decides. */
async function readingOf(
  convention: Checker["convention"],
  { files }: JuryProgram<TreeFile>,
): Promise<Checker["scores"]> {
  if (convention !== "testlib") return "hydro";
  for (const [name, file] of Object.entries(files)) {
    const isCode = name !== "testlib.h" && file.size <= MIB;
    if (isCode && /testlib|["'`](ok\b|points |partially )|\b(score|status)\(/.test(await textOf(file)))
      return "hydro";
  }
  return "either";
}

function extraFiles({ tree, file }: HydroTestData, names: readonly string[]): Record<string, TreeFile> {
  // These replace Hydro's own commands.
  const script = names.find((name) => /\.sh$/i.test(name));
  if (script) throw unsupported(file, script);
  return Object.fromEntries(names.map((name) => [posix.basename(name), namedFile(tree, name, file)]));
}

async function programFor(
  data: HydroTestData,
  role: "checker" | "interactor" | "validator",
): Promise<JuryProgram<TreeFile>> {
  const { tree, config, file, languages } = data;
  const { file: name, lang } = config[role] ?? {};
  if (!name) throw missingSetting(file, role);
  const testlib = tree.get("testlib.h");
  const beside = { ...(testlib && { "testlib.h": testlib }), ...extraFiles(data, config.judge_extra_files) };
  const called = lang === "auto" ? undefined : lang;
  return programOf(namedFile(tree, name, file), languages, { called, beside });
}

async function checkingOf(data: HydroTestData): Promise<Partial<Judging>> {
  const { tree, config, file, skipped } = data;
  const type = config.checker_type?.toLowerCase() ?? "default";
  const name = config.checker?.file;
  if (type === "default" || type === "strict") {
    if (name) skipped.push(message("importer.hydro.checkerUnused", { file: name, type }));
    if (!config.validator) noteUnread(data, "judge_extra_files");
    return type === "strict" ? { comparison: { caseSensitive: true, lines: "strict" } } : {};
  }
  const convention = CONVENTIONS.get(type);
  if (!convention) throw unsupported(file, `checker_type: ${type}`);
  if (!name || name.includes(".")) {
    const program = await programFor(data, "checker");
    return { checker: { convention, scores: await readingOf(convention, program), args: [], program } };
  }
  const comparison = stockComparison(name);
  if (!comparison || tree.get(name)) throw unsupported(file, `checker: ${name}`);
  return { comparison };
}

export async function judgingOf(data: HydroTestData): Promise<Judging> {
  const { config, file, skipped } = data;
  const type = config.type?.toLowerCase() ?? "default";
  if (!["default", "interactive", "submit_answer"].includes(type)) throw unsupported(file, `type: ${type}`);
  if (Number(config.multi_pass ?? 0) > 1 || config.multi_pass === "true")
    throw unsupported(file, "multi_pass");
  noteUnread(data, "score");
  if (config.detail && !["full", "true"].includes(config.detail))
    skipped.push(message("importer.hydro.detail", { file, value: config.detail }));
  const { comparison } = USUAL_SETTINGS;
  if (type === "submit_answer") {
    skipped.push(message("importer.hydro.handedOut"));
    noteUnread(data, "interactor", "validator", "langs", "user_extra_files");
    noteUnread(data, "time_limit_rate", "memory_limit_rate");
    if (config.subType !== "multi") noteUnread(data, "filename");
    return { comparison, outputOnly: true, ...(await checkingOf(data)) };
  }

  noteUnread(data, "subType");
  const files = extraFiles(data, config.user_extra_files);
  const validator =
    config.validator?.file &&
    (await optionalProgram(programFor(data, "validator"), config.validator.file, skipped));
  const common: Judging = {
    comparison,
    languages: languagesOf(data),
    rates: ratesOf(data),
    ...(config.user_extra_files.length > 0 && { included: { default: { files, linked: false } } }),
    ...(validator && {
      programs: { validators: [{ convention: "plain", program: validator, args: [] }], generators: {} },
    }),
  };
  if (type === "interactive") {
    noteUnread(data, "checker", "checker_type", "filename");
    const program = await programFor(data, "interactor");
    const scores = await readingOf("testlib", program);
    return { ...common, interactor: { convention: "testlib", scores, decides: true, args: [], program } };
  }
  noteUnread(data, "interactor");
  if (config.filename && !/^\w[\w-]*$/.test(config.filename))
    throw unsupported(file, `filename: ${config.filename}`);
  return { ...common, fileName: config.filename, ...(await checkingOf(data)) };
}

import { posix } from "node:path";
import type { TreeFile } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import type { ProblemPackage } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { stockComparison } from "../../rules/compare/stock.js";
import type { Checker, JuryProgram } from "../../rules/jury.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { USUAL_TERMS } from "../defaults.js";
import { namedFile } from "../folders.js";
import { languageCalled, optionalProgram, programOf } from "../programs.js";
import type { TestData } from "./config.js";

type Judging = Pick<
  ProblemPackage,
  "comparison" | "checker" | "interactor" | "outputOnly" | "included" | "languages" | "fileName" | "programs"
>;

const CONVENTIONS = new Map<string, Pick<Checker, "convention" | "scores">>([
  ["testlib", { convention: "testlib", scores: "either" }],
  ["kattis", { convention: "icpc" }],
  ...(["hustoj", "qduoj", "lemon", "syzoj"] as const).map(
    (convention) => [convention, { convention }] as const,
  ),
]);

function extraFiles({ tree, file }: TestData, names: readonly string[]): Record<string, TreeFile> {
  // These replace Hydro's own commands.
  const script = names.find((name) => /\.sh$/i.test(name));
  if (script) throw unsupported(file, script);
  return Object.fromEntries(names.map((name) => [posix.basename(name), namedFile(tree, name, file)]));
}

async function programFor(
  data: TestData,
  role: "checker" | "interactor" | "validator",
  languages: readonly LanguageInfo[],
): Promise<JuryProgram<TreeFile>> {
  const { tree, config, file } = data;
  const { file: name, lang } = config[role] ?? {};
  if (!name) throw new Refusal("invalid", "importer.missingSetting", { file, name: role });
  const testlib = tree.get("testlib.h");
  const beside = { ...(testlib && { "testlib.h": testlib }), ...extraFiles(data, config.judge_extra_files) };
  return programOf(namedFile(tree, name, file), languages, {
    called: lang === "auto" ? undefined : lang,
    beside,
  });
}

async function checkingOf(data: TestData, languages: readonly LanguageInfo[]): Promise<Partial<Judging>> {
  const { tree, config, file, skipped } = data;
  const type = config.checker_type?.toLowerCase() ?? "default";
  const name = config.checker?.file;
  if (type === "default" || type === "strict") {
    if (name) skipped.push(message("importer.hydro.checkerUnused", { file: name, type }));
    return type === "strict" ? { comparison: { caseSensitive: true, lines: "exact" } } : {};
  }
  const terms = CONVENTIONS.get(type);
  if (!terms) throw unsupported(file, `checker_type: ${type}`);
  if (!name || name.includes("."))
    return { checker: { ...terms, args: [], program: await programFor(data, "checker", languages) } };
  const comparison = stockComparison(name);
  if (!comparison || tree.get(name)) throw unsupported(file, `checker: ${name}`);
  return { comparison };
}

function languagesOf(
  { config: { langs }, file }: TestData,
  languages: readonly LanguageInfo[],
): string[] | undefined {
  if (langs.length === 0) return undefined;
  const ids = new Set(langs.flatMap((name) => languageCalled(name, languages)?.id ?? []));
  if (ids.size === 0) throw unsupported(file, `langs: ${langs.join(", ")}`);
  return [...ids];
}

export async function judgingOf(data: TestData, languages: readonly LanguageInfo[]): Promise<Judging> {
  const { config, file, skipped } = data;
  const type = config.type?.toLowerCase() ?? "default";
  if (!["default", "interactive", "submit_answer"].includes(type)) throw unsupported(file, `type: ${type}`);
  if (Number(config.multi_pass ?? 0) > 1 || config.multi_pass === "true")
    throw unsupported(file, "multi_pass");
  const { comparison } = USUAL_TERMS;
  if (type === "submit_answer") {
    skipped.push(message("importer.hydro.handedOut"));
    return { comparison, outputOnly: true, ...(await checkingOf(data, languages)) };
  }

  const files = extraFiles(data, config.user_extra_files);
  const validator =
    config.validator?.file &&
    (await optionalProgram(programFor(data, "validator", languages), config.validator.file, skipped));
  const common: Judging = {
    comparison,
    languages: languagesOf(data, languages),
    ...(config.user_extra_files.length > 0 && { included: { default: { files } } }),
    ...(validator && {
      programs: { validators: [{ convention: "plain", program: validator, args: [] }], generators: {} },
    }),
  };
  if (type === "interactive") {
    const program = await programFor(data, "interactor", languages);
    return {
      ...common,
      interactor: { convention: "testlib", scores: "either", decides: true, args: [], program },
    };
  }
  if (config.filename && !/^\w[\w-]*$/.test(config.filename))
    throw unsupported(file, `filename: ${config.filename}`);
  return { ...common, fileName: config.filename, ...(await checkingOf(data, languages)) };
}

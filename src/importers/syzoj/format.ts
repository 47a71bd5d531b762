import { posix } from "node:path";
import * as z from "zod";
import { type FileTree, fileHolding, type TreeFile, textOf } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { readSettings, unsupported } from "../../packages/settings.js";
import { message } from "../../rules/message.js";
import { naturally } from "../../rules/natural-order.js";
import type { Inclusion, JuryProgram } from "../../rules/problems/jury.js";
import { SECRET_GROUP } from "../../rules/problems/package-files.js";
import { BareData } from "../bare-data.js";
import { setting, settings } from "../config.js";
import { badSetting, missingSetting, pointsOf } from "../defaults.js";
import { filesNamed } from "../folders.js";
import type { PackageFormat } from "../format.js";
import { languageCalled, programOf } from "../programs.js";
import { type LooseTest, type Subtask, subtaskName, wholeProblem } from "../subtasks.js";

const CONFIG_FILE = /^data\.ya?ml$/i;
/** Without settings, a special judge is known by its name, such as `spj_cpp.cpp`. */
const SPECIAL_JUDGE =
  /^spj_((?:c|cpp\d*)(?:-\w+)?|csharp|haskell|java|lua|luajit|nodejs|ocaml|pascal|python[23]|ruby|vala|vbnet)\.\w+$/;

const source = z.strictObject({ language: setting, fileName: setting }).optional();
const syzojConfig = z.strictObject({
  subtasks: z.array(z.strictObject({ score: setting, type: setting, cases: settings })).default([]),
  inputFile: setting,
  outputFile: setting,
  userOutput: setting,
  fullScore: setting,
  specialJudge: source,
  interactor: source,
  extraSourceFiles: z
    .array(
      z.strictObject({
        language: setting,
        files: z.array(z.strictObject({ name: setting, dest: setting })).default([]),
      }),
    )
    .default([]),
});
type Config = z.output<typeof syzojConfig>;

/** `c-noilinux` and `cpp11-clang` name a compiler too. */
function withoutCompiler(language = ""): string {
  return language.replace(/-.*/, "");
}

function programFor(
  data: BareData,
  key: string,
  stated: Config["interactor"],
): Promise<JuryProgram<TreeFile>> {
  if (!stated?.fileName) throw missingSetting(data.file, `${key}.fileName`);
  const called = withoutCompiler(stated.language);
  return programOf(data.named(stated.fileName), data.languages, { called, beside: data.testlib() });
}

async function juryOf(data: BareData, config: Partial<Config>): Promise<Partial<ProblemPackage>> {
  const how = { scores: "syzoj", args: [] } as const;
  if (config.interactor) {
    if (config.specialJudge) data.note("noEffect", "specialJudge");
    const program = await programFor(data, "interactor", config.interactor);
    // An interactor is not given the submission's source here.
    if (/["']code["']/.test(await textOf(data.named(config.interactor.fileName ?? ""))))
      throw unsupported(program.main, '"code"');
    return { interactor: { ...how, convention: "testlib", decides: true, program } };
  }
  if (!config.specialJudge) return {};
  const program = await programFor(data, "specialJudge", config.specialJudge);
  return { checker: { ...how, convention: "syzoj", program } };
}

/** They lie beside a submission, which may include them. */
function inclusionsOf(data: BareData, { extraSourceFiles }: Config): Pick<ProblemPackage, "included"> {
  const { file, languages, skipped } = data;
  const included: Record<string, Inclusion<TreeFile>> = {};
  for (const { language = "", files: listed } of extraSourceFiles) {
    const files = listed.map(({ name, dest }) => {
      if (!name || !dest) throw missingSetting(file, `extraSourceFiles.files.${name ? "dest" : "name"}`);
      if (!/^\w[\w.-]*$/.test(dest)) throw badSetting({ file, name: "dest", value: dest });
      return [dest, data.named(name)] as const;
    });
    const called = withoutCompiler(language);
    const id = languageCalled(called.replace(/^cpp\d+/, "cpp"), languages)?.id;
    if (id) included[id] = { files: { ...included[id]?.files, ...Object.fromEntries(files) }, linked: false };
    else
      skipped.push(
        message("importer.otherLanguages", { file, name: "extraSourceFiles", languages: language }),
      );
  }
  return Object.keys(included).length > 0 ? { included } : {};
}

function subtasksOf(data: BareData, config: Config, outputOnly: boolean): Subtask[] {
  const { file } = data;
  const { subtasks, inputFile, outputFile, userOutput = "#", specialJudge, interactor } = config;
  if (subtasks.length === 0) throw missingSetting(file, "subtasks");
  if (!outputFile && !specialJudge && !interactor) throw missingSetting(file, "outputFile");
  const fileAt = (pattern: string | undefined, id: string): TreeFile =>
    pattern ? data.named(pattern.replace("#", () => id)) : fileHolding(id, "");
  const testOf = (id: string): LooseTest => ({
    name: outputOnly
      ? posix.basename(userOutput.replace("#", () => id)).replace(/\.(out|ans|txt)$/i, "")
      : id,
    input: fileAt(inputFile, id),
    answer: fileAt(outputFile, id),
    ...(outputOnly && { handout: true }),
  });
  return subtasks.map(({ score, type = "", cases }, index) => {
    if (!/^(sum|min|mul)$/i.test(type)) throw badSetting({ file, name: "type", value: type });
    // A product is the least of its factors only while they are all 0 or 1.
    if (/mul/i.test(type) && cases.length > 1 && (specialJudge || interactor))
      throw unsupported(file, `type: mul + ${interactor ? "interactor" : "specialJudge"}`);
    const points = pointsOf(file, "score", score);
    if (points === undefined) throw missingSetting(file, "score");
    return {
      name: subtasks.length === 1 ? SECRET_GROUP : subtaskName(index + 1),
      points,
      aggregation: /sum/i.test(type) ? "sum" : "min",
      tests: cases.map(testOf),
    };
  });
}

const COMPARISON = { caseSensitive: true, lines: "indented" } as const;

async function readConfigured(data: BareData): Promise<ProblemPackage> {
  const config = await readSettings(data.tree, data.file, syzojConfig, data.skipped);
  const outputOnly = config.userOutput !== undefined && !config.interactor;
  if (config.fullScore) data.note("noEffect", "fullScore");
  if (config.userOutput && !outputOnly) data.note("noEffect", "userOutput");
  if (outputOnly && config.extraSourceFiles.length > 0) data.note("noEffect", "extraSourceFiles");
  if (!outputOnly) data.noteUsualLimits();
  const judging = {
    ...(await juryOf(data, config)),
    ...(outputOnly ? { outputOnly } : inclusionsOf(data, config)),
  };
  return data.packageOf({ comparison: COMPARISON, ...judging }, subtasksOf(data, config, outputOnly));
}

function stemsIn(tree: FileTree): string[] {
  const stems = filesNamed(tree, /\.in$/).map(([name]) => name.slice(0, -".in".length));
  return stems.filter((stem) => tree.get(`${stem}.out`) ?? tree.get(`${stem}.ans`)).sort(naturally);
}

async function readPairs(data: BareData): Promise<ProblemPackage> {
  const specialJudge = { fileName: data.file, language: SPECIAL_JUDGE.exec(data.file)?.[1] };
  const tests = stemsIn(data.tree).map((name) => ({
    name,
    input: data.named(`${name}.in`),
    answer: data.optional(`${name}.out`) ?? data.named(`${name}.ans`),
  }));
  data.noteUsualLimits();
  const judging = await juryOf(data, { specialJudge });
  return data.packageOf({ comparison: COMPARISON, ...judging }, [wholeProblem(tests)]);
}

export const syzoj: PackageFormat = async (tree, languages) => {
  const [config] = filesNamed(tree, CONFIG_FILE)[0] ?? [];
  const [judge] = filesNamed(tree, SPECIAL_JUDGE)[0] ?? [];
  const file = config ?? (judge && stemsIn(tree).length > 0 ? judge : undefined);
  if (!file) return [];
  const read = config ? readConfigured : readPairs;
  return [{ name: tree.name, read: () => read(new BareData(tree, file, languages)) }];
};

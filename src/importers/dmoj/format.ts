import { posix } from "node:path";
import { treeOfZip } from "../../files/open-tree.js";
import { asTestData } from "../../files/text.js";
import { bytesOf, FileTree, fileHolding, type TreeFile } from "../../files/tree.js";
import type { ProblemPackage, ScriptedTest } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { keyOf } from "../../rules/judging/programs.js";
import { type ImportLimits, MIB } from "../../rules/limits.js";
import { Refusal } from "../../rules/refusal.js";
import { BareData } from "../bare-data.js";
import { missingSetting } from "../defaults.js";
import { filesNamed, namedFile } from "../folders.js";
import type { PackedFormat } from "../format.js";
import type { LooseTest, Subtask } from "../subtasks.js";
import { batchesOf, type PlacedCase } from "./batches.js";
import { checkingOf, interactorOf } from "./checkers.js";
import { configOf, type DmojConfig } from "./config.js";
import { matchedCases } from "./matching.js";
import { ANSWER_MARK, printingAnswer, programFor, signatureGraderOf } from "./programs.js";

const INIT_FILE = /^init\.ya?ml$/i;
/** It is held in memory. */
const MOST_ARCHIVE_BYTES = 512 * MIB;

/** Nothing if the archive has been unpacked in its place. */
async function archiveOf(
  data: BareData,
  { archive }: DmojConfig,
  limits: ImportLimits,
): Promise<FileTree | undefined> {
  const isThere = data.tree.paths.some((path) => path.toLowerCase() === archive?.toLowerCase());
  if (
    !archive ||
    (!isThere && data.tree.paths.some((path) => /(^|[./])(in|out)[^/]*$/i.test(path) && path !== data.file))
  )
    return undefined;
  return treeOfZip(archive, await bytesOf(data.named(archive), MOST_ARCHIVE_BYTES), limits);
}

/** Makes the files of cases, from the folder, the archive or a generator. */
class CaseFiles {
  readonly #generators = new Map<string, ScriptedTest["command"]["program"]>();

  constructor(
    private readonly data: BareData,
    private readonly archive = new FileTree("", new Map()),
  ) {}

  /** A file beside the settings comes before one in the archive. */
  at(name: string): TreeFile {
    const { data, archive } = this;
    if (archive.paths.length === 0) return data.named(name);
    return data.optional(name) ?? namedFile(archive, name, data.file);
  }

  async of(one: PlacedCase): Promise<LooseTest> {
    const { file } = this.data;
    const name = posix
      .basename(one.in ?? one.out ?? `case${one.position + 1}`)
      .replace(/\.(in|out|txt)$/i, "");
    const [input, answer] = [one.in, one.out].map((path) => (path ? this.at(path) : undefined));
    if (one.binary_data) await this.#refuseTidying([input, answer]);
    if (!one.generator)
      return { name, input: input ?? fileHolding(name, ""), answer: answer ?? fileHolding(name, "") };
    if (!input) return { name, answer, command: await this.#commandOf(one, one.generator) };
    if (one.generator_args?.length || one.generator_in) throw unsupported(file, "in + generator_args");
    if (!answer) throw new Refusal("invalid", "importer.noAnswer", { file: input.name });
    return { name, input, answer };
  }

  async #refuseTidying(files: readonly (TreeFile | undefined)[]): Promise<void> {
    for (const file of files) {
      const bytes = file && (await bytesOf(file));
      if (bytes && !asTestData(bytes).equals(bytes))
        throw unsupported(this.data.file, `binary_data: ${file.name}`);
    }
  }

  async #commandOf(
    one: PlacedCase,
    generator: NonNullable<PlacedCase["generator"]>,
  ): Promise<ScriptedTest["command"]> {
    const { source: files, language: lang, flags } = generator;
    if (one.binary_data) throw unsupported(this.data.file, "binary_data + generator");
    const key = keyOf([files, lang, flags, !one.out]);
    let program = this.#generators.get(key);
    if (!program) {
      const plain = await programFor(this.data, "generator.source", { files, lang, flags });
      program = one.out ? plain : await printingAnswer(plain);
      if (!program) throw missingSetting(this.data.file, "out");
      this.#generators.set(key, program);
    }
    const asPython = (arg: unknown): string =>
      arg === true ? "True" : arg === false ? "False" : String(arg);
    return {
      program,
      args: one.generator_args?.length ? one.generator_args.map(asPython) : generator.args,
      ...(one.generator_in && { stdin: this.at(one.generator_in) }),
      ...(!one.out && { answerAfter: ANSWER_MARK }),
    };
  }
}

function outputLimitOf({ file }: BareData, cases: readonly PlacedCase[]): Partial<ProblemPackage> {
  const [bytes, ...others] = new Set(cases.map((one) => one.output_limit_length));
  if (others.length > 0) throw unsupported(file, "test_cases: output_limit_length");
  return bytes ? { outputLimitMiB: Math.ceil(bytes / MIB), outputLimitStated: true } : {};
}

function mindRunningKeys(
  data: BareData,
  { unbuffered, interactive, hints, short_circuit }: DmojConfig,
): void {
  // Programs that never flush would hang.
  if (unbuffered && interactive) throw unsupported(data.file, "unbuffered: true");
  if (hints.includes("nobigmath")) throw unsupported(data.file, "hints: nobigmath");
  if (hints.length > 0) data.note("notApplied", "hints");
  if (unbuffered) data.note("noEffect", "unbuffered");
  if (short_circuit !== undefined) data.note("noEffect", "short_circuit");
}

async function readDmoj(data: BareData, limits: ImportLimits): Promise<ProblemPackage> {
  const { file } = data;
  const config = await configOf(data);
  mindRunningKeys(data, config);
  const archive = await archiveOf(data, config, limits);
  const files = new CaseFiles(data, archive);
  const entries = config.test_cases ?? matchedCases((archive ?? data.tree).paths, config, file);
  if (entries.length === 0) throw missingSetting(file, "test_cases");
  const batches = batchesOf(config, entries, file);
  const cases = batches.flatMap((batch) => batch.cases);

  const { signature_grader: grader } = config;
  const interactive = grader ? undefined : config.interactive;
  if (grader && config.interactive) data.note("noEffect", "interactive");
  if (interactive && cases.some(({ checker }) => checker)) data.note("noEffect", "checker");
  const { settingsOf, ...checking } = await checkingOf(data, interactive ? [] : cases);
  const subtasks: Subtask[] = [];
  for (const { cases: members, metBy, ...batch } of batches) {
    const tests: LooseTest[] = [];
    for (const one of members)
      tests.push({ ...(await files.of(one)), points: one.points, ...settingsOf(one) });
    subtasks.push({ ...batch, ...((checking.checker || interactive) && { metBy }), tests });
  }
  const judging = {
    ...checking,
    ...outputLimitOf(data, cases),
    ...(interactive && { interactor: await interactorOf(data, interactive) }),
    ...(grader && (await signatureGraderOf(data, grader, (name) => files.at(name)))),
  };
  data.noteUsualLimits();
  return data.packageOf(judging, subtasks);
}

export const dmoj: PackedFormat = async (tree, languages, limits) => {
  const [file] = filesNamed(tree, INIT_FILE)[0] ?? [];
  return file ? [{ name: tree.name, read: () => readDmoj(new BareData(tree, file, languages), limits) }] : [];
};

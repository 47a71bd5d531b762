import type { TreeFile } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { stockComparison } from "../../rules/judging/compare/stock.js";
import { message } from "../../rules/message.js";
import { withDialects } from "../../rules/problems/dialects.js";
import type { JuryProgram } from "../../rules/problems/jury.js";
import { BareData } from "../bare-data.js";
import { badSetting, mebibytesOf, millisecondsOf } from "../defaults.js";
import { stockChecker } from "../dmoj/checkers.js";
import { filesNamed } from "../folders.js";
import type { PackageFormat } from "../format.js";
import { CODE, filesQuotedIn, optionalProgram, programOf } from "../programs.js";
import { Conf } from "./conf.js";
import { extraSubtask, subtasksOf, testsOf } from "./tests.js";

type Judging = Partial<ProblemPackage>;

const CONF_FILE = /^problem\.conf(\.txt)?$/i;
const IMPLEMENTERS = { cpp: "implementer.cpp", c: "implementer.c" };
const USUAL_TESTS = 10;

function sourceCalled({ tree }: BareData, stem: string): string | undefined {
  const names = filesNamed(tree, new RegExp(`^${stem}${CODE}`, "i")).map(([name]) => name);
  return names.find((name) => name.endsWith(".cpp")) ?? names[0];
}

async function programFor(data: BareData, stem: string): Promise<JuryProgram<TreeFile>> {
  const source = data.named(sourceCalled(data, stem) ?? `${stem}.cpp`);
  const headers = filesNamed(data.tree, /\.(h|hpp)$/).map(([, file]) => file);
  const own = await filesQuotedIn(source, headers);
  for (const header of Object.values(own)) data.use(header);
  return programOf(source, data.languages, { beside: { ...own, ...data.testlib() } });
}

async function checkingOf(data: BareData, conf: Conf, interactive: boolean): Promise<Judging> {
  const how = { convention: "testlib", scores: "uoj", args: [] } as const;
  if (interactive)
    return { interactor: { ...how, decides: true, program: await programFor(data, "interactor") } };
  const name = conf.text("use_builtin_checker");
  if (!name) return { checker: { ...how, program: await programFor(data, "chk") } };
  if (name === "bcmp") return { comparison: { caseSensitive: true, spaceSensitive: true } };
  if (name === "uncmp") return { checker: await stockChecker(data, "unordered") };
  // `Case 1:` is two more tokens.
  const comparison = stockComparison(name.replace(/^case([inw]cmp)$/, "$1"));
  if (!comparison) throw unsupported(data.file, `use_builtin_checker ${name}`);
  return { comparison };
}

/** `require/` is copied beside every submission. An implementer in it is compiled with them. */
function inclusionsOf(data: BareData, conf: Conf): Judging {
  const { file, skipped } = data;
  const files = data.folder("require");
  if (!conf.isOn("with_implementer"))
    return Object.keys(files).length > 0 ? { included: { default: { files, linked: false } } } : {};
  const offered = Object.entries(IMPLEMENTERS).filter(([, name]) => files[name]);
  if (offered.length === 0) data.named(`require/${IMPLEMENTERS.cpp}`);
  if (files["implementer.pas"])
    skipped.push(
      message("importer.programLeftOut", {
        file: "require/implementer.pas",
        reason: unsupported(file, "with_implementer + Pascal").reason,
      }),
    );
  const isSource = new RegExp(CODE, "i");
  const included = offered.map(([id, implementer]) => {
    const own = Object.entries(files).filter(([name]) => name === implementer || !isSource.test(name));
    return [id, { files: Object.fromEntries(own) }] as const;
  });
  return { included: Object.fromEntries(included), languages: offered.flatMap(([id]) => withDialects(id)) };
}

async function runningOf(data: BareData, conf: Conf): Promise<Judging> {
  const [time, memory, output] = ["time", "memory", "output"].map((name) => conf.setting(`${name}_limit`));
  const val = sourceCalled(data, "val");
  const program = val && (await optionalProgram(programFor(data, "val"), val, data.skipped));
  return {
    ...inclusionsOf(data, conf),
    ...(time && { timeLimit: millisecondsOf(time, "s") }),
    ...(memory && { memoryLimitMiB: mebibytesOf(memory, "m") }),
    ...(output && { outputLimitMiB: mebibytesOf(output, "m") }),
    ...(program && {
      programs: { validators: [{ convention: "plain", program, args: [] }], generators: {} },
    }),
  };
}

async function readUoj(data: BareData): Promise<ProblemPackage> {
  const { file } = data;
  const conf = await Conf.of(data);
  if (!conf.isOn("use_builtin_judger"))
    throw unsupported(file, `use_builtin_judger ${conf.text("use_builtin_judger") ?? "off"}`);
  const lacking = conf.find(/^(token|readable_\d+|output_limit_-?\d+)$/);
  if (lacking) throw unsupported(file, lacking);
  const count = conf.count("n_tests") ?? USUAL_TESTS;
  if (count === 0) throw badSetting({ file, name: "n_tests", value: "0" });

  const outputOnly = conf.isOn("submit_answer");
  const interactive = conf.isOn("interaction_mode");
  if (outputOnly && interactive) throw unsupported(file, "submit_answer + interaction_mode");
  const checking = await checkingOf(data, conf, interactive);
  const partial = (checking.checker ?? checking.interactor)?.scores === "uoj";
  const subtasks = subtasksOf(
    data,
    conf,
    testsOf(data, conf, count, outputOnly ? "handout" : "main"),
    partial,
  );
  const extras = outputOnly ? [] : testsOf(data, conf, conf.count("n_ex_tests") ?? 0, "extra");
  const shown = outputOnly ? 0 : (conf.count("n_sample_tests") ?? 0);
  if (shown > extras.length) throw badSetting({ file, name: "n_sample_tests", value: String(shown) });
  const samples = extras.slice(0, shown).map((test, at) => ({ ...test, name: `sample${at + 1}` }));
  const judging = {
    ...checking,
    ...(outputOnly ? { outputOnly } : await runningOf(data, conf)),
    attachments: data.folder("download"),
  };
  conf.noteUnasked();
  const extra = extras.length > 0 ? [extraSubtask(extras, subtasks)] : [];
  return data.packageOf(judging, [...subtasks, ...extra], samples);
}

export const uoj: PackageFormat = async (tree, languages) => {
  const [file] = filesNamed(tree, CONF_FILE)[0] ?? [];
  return file ? [{ name: tree.name, read: () => readUoj(new BareData(tree, file, languages)) }] : [];
};

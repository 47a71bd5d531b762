import { readFile } from "node:fs/promises";
import { posix } from "node:path";
import { fileHolding, type TreeFile, textOf } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { unsupported } from "../../packages/settings.js";
import { shipped } from "../../resources/paths.js";
import { keyOf } from "../../rules/judging/programs.js";
import type { Checker, Interactor } from "../../rules/problems/jury.js";
import type { Comparison, TestSettings } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import type { BareData } from "../bare-data.js";
import { badSetting } from "../defaults.js";
import { type Bridged, bridged, checked, type DmojCase, type DmojConfig } from "./config.js";
import { programFor, unbuffered } from "./programs.js";

type Named = NonNullable<DmojCase["checker"]>;

/** What a checker may be told of a case. */
export interface CaseFacts {
  readonly checker?: Named;
  readonly points: number;
  readonly position: number;
  readonly batch: number;
  /** Failing it stops its batch before the end, which then earns nothing. */
  readonly whole: boolean;
}

interface Checking extends Partial<Pick<ProblemPackage, "comparison" | "checker" | "interactor">> {
  settingsOf(facts: CaseFacts): Pick<TestSettings, "comparison" | "checkerArgs">;
}

const STANDARD = { caseSensitive: true, lines: "filled" } as const;
const STOCK_MAIN = "assay_checker.py";
/** With the arguments that each one reads. */
const BUILT_IN = new Map<string, readonly string[]>([
  ["standard", []],
  ["identical", ["pe_allowed"]],
  ["floats", ["precision", "error_mode"]],
  ["floatsabs", ["precision"]],
  ["floatsrel", ["precision"]],
  ["easy", []],
  ["rstripped", ["filter_new_line"]],
  ["sorted", ["split_on"]],
  ["unordered", []],
  ["linecount", ["feedback"]],
  ["linematches", ["point_distribution", "filler_lines_required"]],
]);
const VALUES: Readonly<Record<string, RegExp>> = {
  precision: /^\d{1,2}(\.0*)?$/,
  error_mode: /^(default|absolute|relative)$/,
  split_on: /^(lines|whitespace)$/,
};
/** What a checker in Python could ask of DMOJ's judge and not of languages/checkers/dmoj.py. */
const NOT_OFFERED =
  /\b(submission_source|submission_language|execution_time|problem_id|run_on_error)\b|\bdmoj\.(?!(result|utils\.unicode|checkers)\b)[\w.]+|\bbridged\b|\b_checker import\b|\bResult\b(?=[.,\n])|\[["'](case|result)["']\]|\b(case|result)\b(?<=def check\([^)]*)/;
const FILES: Readonly<Record<string, string>> = {
  input_file: "input",
  output_file: "user_out",
  answer_file: "answer",
};
const TYPES = new Map<string, Readonly<Partial<Record<"checker" | "interactor", string>>>>([
  ["default", { interactor: "{input_file} {answer_file}" }],
  ["coci", { interactor: "{input_file} {answer_file}" }],
  ["testlib", { interactor: "{input_file} {output_file} {answer_file}" }],
  ["peg", {}],
]);

function comparisonOf({ name = "standard", args }: Named): Comparison | undefined {
  if (name === "standard") return STANDARD;
  if (name === "identical") return { caseSensitive: true, spaceSensitive: true };
  if (!/^floats(abs|rel)?$/.test(name)) return undefined;
  const tolerance = Number(`1e-${Number(args.precision ?? 6)}`);
  const mode = name === "floats" ? String(args.error_mode ?? "").slice(0, 3) : name.slice(-3);
  return {
    ...STANDARD,
    ...(mode !== "rel" && { absoluteTolerance: tolerance }),
    ...(mode !== "abs" && { relativeTolerance: tolerance }),
  };
}

/** Runs the built-in checker `name`, or one of `modules`. */
export async function stockChecker(
  { languages, file }: BareData,
  name: string,
  modules: Readonly<Record<string, TreeFile>> = {},
): Promise<Checker<TreeFile>> {
  if (!languages.some(({ id }) => id === "python3"))
    throw new Refusal("invalid", "package.program.language", { file: `${file}: ${name}` });
  const main = fileHolding(STOCK_MAIN, await readFile(shipped("languages", "checkers", "dmoj.py")));
  const program = { language: "python3", main: STOCK_MAIN, files: { ...modules, [STOCK_MAIN]: main } };
  return { convention: "testlib", scores: "dmoj", program, args: [...Object.values(FILES), name] };
}

/** The words of a command line, with its files' names filled in. */
function argumentsOf({ file }: BareData, value: string): string[] {
  const filled = value.replace(/\{(\w*)\}/g, (_, name: string) => {
    if (!Object.hasOwn(FILES, name)) throw badSetting({ file, name: "args_format_string", value });
    return FILES[name] ?? "";
  });
  const words = filled.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

function callOf(
  data: BareData,
  how: Bridged,
  role: "checker" | "interactor",
): Pick<Checker, "scores" | "args"> {
  const { type = "default" } = how;
  const usual = TYPES.get(type);
  if (!usual || (type === "peg" && role === "interactor")) throw unsupported(data.file, `type: ${type}`);
  return { scores: "dmoj", args: argumentsOf(data, how.args_format_string ?? usual[role] ?? "") };
}

export async function interactorOf(
  data: BareData,
  how: NonNullable<DmojConfig["interactive"]>,
): Promise<Interactor<TreeFile>> {
  const program = await programFor(data, "interactive.files", how);
  const call = callOf(data, how, "interactor");
  return {
    ...call,
    convention: "testlib",
    decides: true,
    program: how.unbuffered ? await unbuffered(program) : program,
  };
}

async function moduleOf(data: BareData, { name = "standard", args }: Named): Promise<[string, TreeFile][]> {
  const { file } = data;
  if (name.endsWith(".py")) {
    const source = data.named(name);
    const [lacking] = NOT_OFFERED.exec(await textOf(source)) ?? [];
    if (lacking) throw unsupported(name, lacking);
    return [[posix.basename(name), source]];
  }
  const known = BUILT_IN.get(name);
  if (!known) throw unsupported(file, `checker: ${name}`);
  for (const [key, value] of Object.entries(args)) {
    if (!known.includes(key)) data.note("noEffect", `checker.args.${key}`);
    else if (VALUES[key]?.test(String(value)) === false)
      throw badSetting({ file, name: key, value: String(value) });
  }
  return [];
}

/** YAML's reader keeps a number such as 2.0 as text, and knows no `yes` or `no`. */
function asPythonReads(_: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  if (/^(yes|on|no|off)$/i.test(value)) return /^(yes|on)$/i.test(value);
  return /^-?\d+\.\d*(e[-+]\d+)?$/i.test(value) ? Number(value) : value;
}

function stockArguments({ checker, points, position, batch, whole }: CaseFacts): string[] {
  const { name = "standard", args = {} } = checker ?? {};
  // Tests with the same arguments can share their results.
  const place = name.endsWith(".py") && { case_position: position, batch, binary_data: false };
  const settings = JSON.stringify({ ...args, ...place, point_value: points, whole }, asPythonReads);
  // In hexadecimal it stays one word on any judge's command line.
  return [...Object.values(FILES), posix.basename(name), Buffer.from(settings).toString("hex")];
}

/** Each case may have its own checker, but a problem has one program for them all. */
export async function checkingOf(data: BareData, cases: readonly CaseFacts[]): Promise<Checking> {
  const named = ({ checker }: CaseFacts): Named => checker ?? { name: "standard", args: {} };
  const checkers = [...new Map(cases.map(named).map((one) => [keyOf(one), one])).values()];
  const outside = checkers.find(({ name }) => name === "bridged");
  if (outside) {
    if (checkers.length > 1)
      throw unsupported(data.file, `checker: ${checkers.map(({ name }) => name).join(" + ")}`);
    const how = await checked(data, outside.args, bridged);
    const call = callOf(data, how, "checker");
    const program = await programFor(data, "files", how);
    const convention = how.type === "peg" ? "hustoj" : "testlib";
    return { comparison: STANDARD, checker: { ...call, convention, program }, settingsOf: () => ({}) };
  }

  const modules: [string, TreeFile][] = [];
  for (const one of checkers) modules.push(...(await moduleOf(data, one)));
  const [comparison = STANDARD] = checkers.map(comparisonOf);
  if (checkers.every(comparisonOf)) {
    const settingsOf = (facts: CaseFacts): Pick<TestSettings, "comparison"> => {
      const own = comparisonOf(named(facts)) ?? comparison;
      return keyOf(own) === keyOf(comparison) ? {} : { comparison: own };
    };
    return { comparison, settingsOf };
  }
  const last = cases.at(-1);
  const checker = await stockChecker(data, "standard", Object.fromEntries(modules));
  // An input that is no test, such as a counterexample, is checked as the last case is.
  const args = last ? stockArguments({ ...last, points: last.points || 1 }) : checker.args;
  return {
    comparison: STANDARD,
    checker: { ...checker, args },
    settingsOf(facts): Pick<TestSettings, "checkerArgs"> {
      const checkerArgs = stockArguments(facts);
      return keyOf(checkerArgs) === keyOf(args) ? {} : { checkerArgs };
    },
  };
}

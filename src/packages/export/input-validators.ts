import { isCtd } from "../../patterns/ctd/program.js";
import type { InputValidator } from "../../rules/problems/jury.js";
import type { Digest, ProblemSpec } from "../../rules/problems/problem.js";
import { type ExportedFile, shellScript } from "./entries.js";
import type { ExportLayout } from "./layout.js";
import { groupFlag, limitedGroups, PATTERN_VALIDATOR, patternValidator } from "./pattern-validator.js";
import { commandsFor, FIND_HERE, needsNoScript, type PlacedProgram, placeProgram } from "./programs.js";

const FOLDER = "input_validators";
const SOURCE = "source";

const nameOf = (index: number): string => `validator${index + 1}`;
const validatorsOf = ({ module }: ProblemSpec): readonly InputValidator[] =>
  module?.programs?.validators ?? [];
const argsIn = ({ program, args, groupArgs = {} }: InputValidator, group: string): readonly string[] =>
  isCtd(program) ? [] : (new Map(Object.entries(groupArgs)).get(group) ?? args);
const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

function takeArgs(spec: ProblemSpec): boolean {
  if (limitedGroups(spec).length > 0) return true;
  return validatorsOf(spec).some((one) => spec.groups.some(({ name }) => argsIn(one, name).length > 0));
}

/** `testdata.yaml` gives every validator the same flags, so each has a script that picks its own by the group. */
function picksArgs({ spec, format }: ExportLayout): boolean {
  return format === "domjudge" && takeArgs(spec);
}

function isCalledDirectly(layout: ExportLayout, validator: InputValidator): boolean {
  if (isCtd(validator.program)) return true;
  return validator.convention === "icpc" && needsNoScript(validator.program) && !picksArgs(layout);
}

export function placeValidator(
  layout: ExportLayout,
  validator: InputValidator,
  index: number,
): PlacedProgram {
  const folder = `${FOLDER}/${nameOf(index)}`;
  const { program } = validator;
  if (isCtd(program)) {
    // Other judges know a script only as a file of its own.
    const namesakes = validatorsOf(layout.spec).filter((other) => other.program.main === program.main);
    const isFit = namesakes.length === 1 && /^(?!validator\d)\w[\w.-]*\.ctd$/.test(program.main);
    const main = isFit ? program.main : `${nameOf(index)}.ctd`;
    const path = `${FOLDER}/${main}`;
    const digest = program.files[program.main] as Digest;
    return { files: [{ name: path, digest }], settings: { path, language: program.language, main } };
  }
  const direct = isCalledDirectly(layout, validator);
  return placeProgram(program, direct ? folder : `${folder}/${SOURCE}`);
}

/** By the name of each validator that takes any. */
export function inputValidatorArgs(spec: ProblemSpec, group: string): Record<string, readonly string[]> {
  const named = validatorsOf(spec).map((one, index) => [nameOf(index), argsIn(one, group)] as const);
  const limited = limitedGroups(spec).includes(group) && { [PATTERN_VALIDATOR]: [groupFlag(spec, group)] };
  return { ...Object.fromEntries(named.filter(([, args]) => args.length > 0)), ...limited };
}

export function inputValidatorFlags(spec: ProblemSpec, group: string): string | undefined {
  return takeArgs(spec) ? groupFlag(spec, group) : undefined;
}

function argsPicker(spec: ProblemSpec, validator: InputValidator): string[] {
  const choice = (pattern: string, args: readonly string[]): string =>
    `  ${pattern}) set -- ${args.map(quoted).join(" ")} ;;`;
  const choices = spec.groups.map(({ name }, index) => choice(`group${index}`, argsIn(validator, name)));
  return ['case "$1" in', ...choices, choice("*", validator.args), "esac"];
}

function scriptsFor(
  { program, convention }: InputValidator,
  folder: string,
  first: string[],
): ExportedFile[] {
  // To problemtools, a folder without `build` is plain source, and its `run` is never called.
  const { build = "true", run } = commandsFor(program, SOURCE);
  const command = [...run, "$@"].map((word) => `"${word}"`).join(" ");
  const lines = convention === "icpc" ? [`exec ${command}`] : [`${command} && exit 42`, "exit 43"];
  return [shellScript(`${folder}/build`, build), shellScript(`${folder}/run`, FIND_HERE, ...first, ...lines)];
}

/** The format demands a validator. This one vouches for no more than is known. */
function knownInputs({ tests }: ProblemSpec): ExportedFile {
  const lines = [
    '"""Accepts only the inputs that this package was exported with, by their SHA-256."""',
    "import hashlib",
    "import sys",
    "",
    "KNOWN = {",
    ...new Set(tests.map(({ input }) => `    "${input}",`)),
    "}",
    "sys.exit(42 if hashlib.sha256(sys.stdin.buffer.read()).hexdigest() in KNOWN else 43)",
  ];
  return { name: `${FOLDER}/known_inputs.py`, content: `${lines.join("\n")}\n` };
}

export function inputValidatorFiles(layout: ExportLayout): ExportedFile[] {
  const { spec } = layout;
  const validators = validatorsOf(spec);
  const ofPattern = patternValidator(spec, FOLDER);
  if (validators.length + ofPattern.length === 0) return [knownInputs(spec)];
  const own = validators.flatMap((validator, index) => {
    const { files } = placeValidator(layout, validator, index);
    if (isCalledDirectly(layout, validator)) return files;
    const picker = picksArgs(layout) ? argsPicker(spec, validator) : [];
    return [...files, ...scriptsFor(validator, `${FOLDER}/${nameOf(index)}`, picker)];
  });
  return [...own, ...ofPattern];
}

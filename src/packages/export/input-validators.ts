import type { InputValidator } from "../../rules/jury.js";
import type { ProblemSpec } from "../../rules/problem.js";
import { type Entry, shellScript } from "./entries.js";
import { commandsFor, FIND_HERE, needsNoScript, type PlacedProgram, placeProgram } from "./programs.js";

const FOLDER = "input_validators";
const SOURCE = "source";

const nameOf = (index: number): string => `validator${index + 1}`;
const isCalledDirectly = ({ convention, program }: InputValidator): boolean =>
  convention === "icpc" && needsNoScript(program);

export function placeValidator(validator: InputValidator, index: number): PlacedProgram {
  const folder = `${FOLDER}/${nameOf(index)}`;
  return placeProgram(validator.program, isCalledDirectly(validator) ? folder : `${folder}/${SOURCE}`);
}

/** By the name of each validator that takes any. */
export function inputValidatorArgs(
  { module }: ProblemSpec,
  group: string,
): Record<string, readonly string[]> {
  const named = (module?.programs?.validators ?? []).map(
    ({ args, groupArgs = {} }, index) =>
      [nameOf(index), new Map(Object.entries(groupArgs)).get(group) ?? args] as const,
  );
  return Object.fromEntries(named.filter(([, args]) => args.length > 0));
}

function scriptsFor({ program, convention }: InputValidator, folder: string): Entry[] {
  const { build, run } = commandsFor(program, SOURCE);
  const command = [...run, "$@"].map((word) => `"${word}"`).join(" ");
  const lines = convention === "icpc" ? [`exec ${command}`] : [`${command} && exit 42`, "exit 43"];
  return [
    ...(build ? [shellScript(`${folder}/build`, build)] : []),
    shellScript(`${folder}/run`, FIND_HERE, ...lines),
  ];
}

/** The format demands a validator. This one vouches for no more than is known. */
function knownInputs({ tests }: ProblemSpec): Entry {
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

export function inputValidatorFiles(spec: ProblemSpec): Entry[] {
  const validators = spec.module?.programs?.validators ?? [];
  if (validators.length === 0) return [knownInputs(spec)];
  return validators.flatMap((validator, index) => [
    ...placeValidator(validator, index).files,
    ...(isCalledDirectly(validator) ? [] : scriptsFor(validator, `${FOLDER}/${nameOf(index)}`)),
  ]);
}

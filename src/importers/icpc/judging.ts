import { type TreeFile, textOf } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import type { ComparisonSettings, ProgramSettings } from "../../packages/plan-settings.js";
import { unsupported } from "../../packages/settings.js";
import { comparisonFromFlags } from "../../rules/judging/compare/flags.js";
import { message } from "../../rules/message.js";
import type { Checker, JuryProgram } from "../../rules/problems/jury.js";
import { SETTINGS_FILE } from "../../rules/problems/package-files.js";
import type { Comparison, TestSettings } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { programAt } from "../source-programs.js";
import { inherited, namesIn, type PackageSettings } from "./reading.js";

export interface IcpcJudging {
  readonly terms: Pick<ProblemPackage, "comparison" | "checker" | "interactor">;
  /** Whether its validator gives scores of its own. */
  readonly scored: boolean;
  /** What a test, by its stem, has in place of `terms`. */
  termsOf(stem: string): Pick<TestSettings, "comparison" | "checkerArgs">;
}

const TYPES = ["pass-fail", "scoring", "interactive", "submit-answer"];
const VALIDATIONS = ["default", "custom", "interactive", "score"];
const EXACT: Comparison = { caseSensitive: true };

export function refuseUnsupported({ settings, tree, data }: PackageSettings): void {
  const type = settings.type.find((name) => !TYPES.includes(name));
  if (type) throw unsupported(SETTINGS_FILE, `type: ${type}`);
  const validation = settings.validation?.find((name) => !VALIDATIONS.includes(name));
  if (validation) throw unsupported(SETTINGS_FILE, `validation: ${validation}`);
  if (settings.type.includes("submit-answer") && settings.type.includes("interactive"))
    throw unsupported(SETTINGS_FILE, "type: interactive submit-answer");
  const { objective = "max" } = settings.grading ?? settings.scoring ?? {};
  if (objective !== "max") throw unsupported(SETTINGS_FILE, `objective: ${objective}`);
  const staticValidator = tree.paths.find((path) => path.startsWith("static_validator/"));
  if (staticValidator) throw unsupported(staticValidator, "static_validator");
  for (const { file, grading = "default", args = [] } of data.values()) {
    if (grading !== "default") throw unsupported(file, `grading: ${grading}`);
    if (args.length > 0) throw unsupported(file, "args");
  }
}

export function statedComparison(stated: ComparisonSettings): Comparison {
  const { lines, space_sensitive, absolute_tolerance, relative_tolerance } = stated;
  return {
    ...(lines && { lines }),
    caseSensitive: stated.case_sensitive,
    ...(space_sensitive && { spaceSensitive: true }),
    ...(stated.numbers_only && { numbersOnly: true }),
    ...(absolute_tolerance !== undefined && { absoluteTolerance: absolute_tolerance }),
    ...(relative_tolerance !== undefined && { relativeTolerance: relative_tolerance }),
  };
}

export function statedProgram(
  { tree, languages }: PackageSettings,
  stated: ProgramSettings,
): Promise<JuryProgram<TreeFile>> {
  return programAt(tree, stated.path.replace(/\/$/, ""), languages, stated);
}

function guarantees({ settings: { limits } }: PackageSettings): Pick<Checker, "timeLimitMs" | "outputMiB"> {
  return {
    ...(limits.validation_time && { timeLimitMs: Math.round(limits.validation_time * 1000) }),
    ...(limits.validation_output && { outputMiB: Math.ceil(limits.validation_output) }),
  };
}

/** `usual` is the stem of the test whose terms are taken as the problem's. */
export async function judgingOf(reading: PackageSettings, usual: string): Promise<IcpcJudging> {
  const { settings, plan, dialect } = reading;
  if (plan.comparison || plan.checker || plan.interactor) return statedJudging(reading);
  const argsOf = (stem: string): string[] => [
    ...settings.validator_flags,
    ...(inherited(reading, stem, "output_validator_args") ??
      inherited(reading, stem, "output_validator_flags") ??
      []),
  ];
  const args = argsOf(usual);
  const differs = (stem: string): boolean => JSON.stringify(argsOf(stem)) !== JSON.stringify(args);
  const interactive = [...settings.type, ...(settings.validation ?? [])].includes("interactive");
  const program = await validatorOf(reading, interactive);
  if (!program) {
    const compare = (flags: string[]): Comparison =>
      comparisonFromFlags(dialect === "plain" ? ["case_sensitive", ...flags] : flags);
    return {
      terms: { comparison: compare(args) },
      scored: false,
      termsOf: (stem) => (differs(stem) ? { comparison: compare(argsOf(stem)) } : {}),
    };
  }
  const validator = { convention: "icpc", program, args, ...guarantees(reading) } as const;
  return {
    terms: { comparison: EXACT, ...(interactive ? { interactor: validator } : { checker: validator }) },
    scored: settings.validation?.includes("score") || (await writesScores(program)),
    termsOf: (stem) => (differs(stem) ? { checkerArgs: argsOf(stem) } : {}),
  };
}

async function statedJudging(reading: PackageSettings): Promise<IcpcJudging> {
  const { comparison, checker, interactor } = reading.plan;
  const terms = {
    comparison: comparison ? statedComparison(comparison) : EXACT,
    ...(checker && {
      checker: { ...checker, ...guarantees(reading), program: await statedProgram(reading, checker.program) },
    }),
    ...(interactor && {
      interactor: {
        ...interactor,
        ...guarantees(reading),
        program: await statedProgram(reading, interactor.program),
      },
    }),
  };
  return { terms, scored: false, termsOf: () => ({}) };
}

/** DOMjudge takes a validator's scores without being told to. Only its own file counts: the usual header names both. */
async function writesScores({ main, files }: JuryProgram<TreeFile>): Promise<boolean> {
  return !!files[main] && /score\.txt|accept_with_score/.test(await textOf(files[main]));
}

async function validatorOf(
  reading: PackageSettings,
  interactive: boolean,
): Promise<JuryProgram<TreeFile> | undefined> {
  const { tree, languages, settings, dialect, skipped } = reading;
  const asked = interactive || settings.validation?.includes("custom");
  const own = namesIn(tree, "output_validator");
  if (own.length > 0) {
    // Many packages keep it one level further down.
    const nested = own.length === 1 && !tree.get(`output_validator/${own[0]}`);
    return programAt(tree, nested ? `output_validator/${own[0]}` : "output_validator", languages);
  }
  const names = namesIn(tree, "output_validators").filter((name) => !/^readme|\.(md|txt|h|hpp)$/i.test(name));
  if (names.length === 0) {
    if (asked) throw new Refusal("invalid", "package.noValidator");
    return undefined;
  }
  if (!asked && (settings.validation || dialect === "legacy")) {
    skipped.push(message("package.skipped.validator"));
    return undefined;
  }
  if (names.length > 1) throw new Refusal("invalid", "package.manyValidators", { names: names.join(", ") });
  const program = await programAt(tree, `output_validators/${names[0]}`, languages);
  const headers = tree
    .below("output_validators")
    .entries()
    .filter(([name]) => /^[^/]+\.(h|hpp)$/.test(name));
  return { ...program, files: { ...Object.fromEntries(headers), ...program.files } };
}

import { type TreeFile, textOf } from "../files/tree.js";
import { inFile } from "../packages/in-file.js";
import type { ProblemPackage } from "../packages/package.js";
import { labelIn } from "../packages/pattern-plan.js";
import { type AnyPattern, readAnyPattern } from "../patterns/any.js";
import { message } from "../rules/message.js";
import { kindOf } from "../rules/problems/kinds/index.js";
import { SAMPLE_GROUP } from "../rules/problems/problem.js";
import { Refusal } from "../rules/refusal.js";

/** A group with fewer tests of its own has probably lost those of its pattern by mistake. */
const FEW_TESTS = 3;

/** A package's pattern.txt. */
export interface WrittenPattern {
  readonly file: string;
  readonly text: string;
  readonly pattern: AnyPattern;
}

/** Refuses a bad one, with its line and cause. */
export function writtenPatternIn(file: TreeFile): Promise<WrittenPattern> {
  const reading = textOf(file).then((text) => ({ file: file.name, text, pattern: readAnyPattern(text) }));
  return inFile(file.name, reading);
}

/**
 * Gives a package its pattern. That makes tests for each group that has none with an answer, or for all
 * or none if `makeTests` says so.
 */
export function withPattern(
  pkg: ProblemPackage,
  { file, text, pattern }: WrittenPattern,
  makeTests?: boolean,
): ProblemPackage {
  const scored = pkg.groups.map(({ name }) => name).filter((name) => name !== SAMPLE_GROUP);
  const stray = pattern.groups.find(({ name }) => !scored.includes(name));
  // A misspelt group would escape its limits.
  if (stray && !pkg.exported)
    throw new Refusal("invalid", "study.unknownGroup", {
      file,
      group: stray.name,
      groups: scored.join(", "),
    });

  const ownTests = (group: string): number =>
    pkg.tests.filter((test) => test.group === group && ("recipe" in test || test.answer)).length;
  const madeGroups = scored.filter((group) => makeTests ?? (!pkg.exported && ownTests(group) === 0));
  const programs = { validators: [], generators: {}, ...pkg.programs, pattern: { text } };
  if (madeGroups.length > 0 && !(programs.solver && kindOf(pkg).judgesOutputs))
    throw new Refusal("invalid", "study.needsSolver", { file });
  const thin = scored.filter((group) => ownTests(group) > 0 && ownTests(group) < FEW_TESTS);
  const isDoubtful = makeTests === undefined && !pkg.exported && programs.solver && thin.length > 0;
  return {
    ...pkg,
    groups: pkg.groups.map((group) => {
      const label = group.label ?? (pkg.exported ? undefined : labelIn(pattern, group.name));
      return label ? { ...group, label } : group;
    }),
    programs,
    ...(madeGroups.length > 0 && { madeGroups }),
    skipped: [
      ...pkg.skipped,
      ...(isDoubtful ? [message("study.fewTests", { groups: thin.join(", ") })] : []),
    ],
  };
}

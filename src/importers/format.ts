import type { FileTree } from "../files/tree.js";
import type { LanguageInfo } from "../languages/types.js";
import type { ProblemPackage } from "../packages/package.js";
import type { ImportLimits } from "../rules/limits.js";
import type { Refusal } from "../rules/refusal.js";

/** One problem of an archive, found but not yet read. */
export interface FoundProblem {
  /** What messages call it. */
  readonly name: string;
  /** Refuses a problem that cannot be judged rightly, naming the cause. */
  read(): Promise<ProblemPackage>;
}

/** Finds the problems of one format at the top of a tree, by their content; none if it is another format. */
export type PackageFormat = (tree: FileTree, languages: readonly LanguageInfo[]) => Promise<FoundProblem[]>;

/** A format whose packages hold an archive, which `limits` bound. */
export type PackedFormat = (
  ...given: [...Parameters<PackageFormat>, limits: ImportLimits]
) => Promise<FoundProblem[]>;

/** Something that was recognised, and cannot be imported. */
export function refused(name: string, refusal: Refusal): FoundProblem {
  return { name, read: () => Promise.reject(refusal) };
}

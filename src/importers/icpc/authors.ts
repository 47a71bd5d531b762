import { isDeepStrictEqual } from "node:util";
import type { TreeFile } from "../../files/tree.js";
import type { ProblemPackage } from "../../packages/package.js";
import { orSkipped } from "../../packages/skipping.js";
import { promisesFullMarks } from "../../packages/study/candidates.js";
import { ownArgsKey } from "../../packages/validator-args.js";
import { CTD, isCtd } from "../../patterns/ctd/program.js";
import { entryIn } from "../../rules/problems/dialects.js";
import type { AuthorPrograms, InputValidator, JuryProgram } from "../../rules/problems/jury.js";
import { SECRET_FOLDER } from "../../rules/problems/package-files.js";
import { SAMPLE_GROUP } from "../../rules/problems/problem.js";
import { programAt } from "../source-programs.js";
import type { FolderGroup } from "./groups.js";
import { statedProgram } from "./judging.js";
import { inherited, namesIn, type PackageSettings } from "./reading.js";
import type { TestLocation } from "./tests.js";

type Judged = Pick<ProblemPackage, "solutions" | "interactor" | "included">;

/** The programs that stand in for a problem.ts: those that assay.yaml states, or else the format's own. */
export async function authorProgramsOf(
  reading: PackageSettings,
  groups: readonly FolderGroup[],
  places: readonly TestLocation[],
  judged: Judged,
): Promise<AuthorPrograms<TreeFile> | undefined> {
  const { plan } = reading;
  const generators: Record<string, JuryProgram<TreeFile>> = {};
  for (const [name, program] of Object.entries(plan.generators))
    generators[name] = await statedProgram(reading, program);
  const validating = { ...reading, languages: [...reading.languages, CTD] };
  const validators: InputValidator<TreeFile>[] = plan.validators
    ? []
    : await inputValidators(validating, groups, places);
  for (const { program, group_args, ...terms } of plan.validators ?? []) {
    const groupArgs = group_args && { groupArgs: group_args };
    validators.push({ ...terms, program: await statedProgram(validating, program), ...groupArgs });
  }
  const inferred = plan.solver === undefined ? quickestAccepted(reading, judged) : undefined;
  const solver = plan.solver ? await statedProgram(reading, plan.solver) : inferred;
  const solverFileName = inferred ? plan.file_io : plan.solver_file_io;
  if (!solver && validators.length + Object.keys(generators).length === 0) return undefined;
  return {
    ...(solver && { solver }),
    ...(solverFileName && { solverFileName }),
    validators,
    generators,
    ...(plan.size && { size: plan.size }),
  };
}

/** One that needs an interactor or included files cannot answer an input alone. */
export function quickestAccepted(
  { languages }: Pick<PackageSettings, "languages">,
  { solutions, interactor, included }: Judged,
): AuthorPrograms<TreeFile>["solver"] {
  const slowness = (id: string): number => languages.find((language) => language.id === id)?.timeFactor ?? 1;
  return solutions
    .filter(promisesFullMarks)
    .map(({ program }) => program)
    .filter(({ language }) => !interactor && !(entryIn(included, language) ?? included?.default))
    .sort((one, other) => slowness(one.language) - slowness(other.language))[0];
}

async function inputValidators(
  reading: PackageSettings,
  groups: readonly FolderGroup[],
  places: readonly TestLocation[],
): Promise<InputValidator<TreeFile>[]> {
  const { tree, languages, skipped } = reading;
  const validators: InputValidator<TreeFile>[] = [];
  for (const folder of ["input_validators", "input_format_validators"]) {
    for (const name of namesIn(tree, folder)) {
      const program = await orSkipped(programAt(tree, `${folder}/${name}`, languages), skipped);
      if (program && isCtd(program)) {
        validators.push({ convention: "icpc", program, args: [] });
        continue;
      }
      const argsAt = (path: string): string[] => {
        const stated =
          inherited(reading, path, "input_validator_args") ??
          inherited(reading, path, "input_validator_flags");
        if (!stated || Array.isArray(stated)) return stated ?? [];
        const byName = new Map(Object.entries(stated));
        return byName.get(name) ?? byName.get(name.replace(/\.\w+$/, "")) ?? [];
      };
      const groupArgs = Object.fromEntries(
        [{ name: SAMPLE_GROUP, folder: "data/sample/" }, ...groups].map((group) => [
          group.name,
          argsAt(group.folder),
        ]),
      );
      for (const place of places) {
        const own = argsAt(place.path);
        if (!isDeepStrictEqual(own, groupArgs[place.group])) groupArgs[ownArgsKey(place)] = own;
      }
      // A new input goes to the last group, and many validators cannot run without some group's arguments.
      const args = argsAt(groups.at(-1)?.folder ?? SECRET_FOLDER);
      if (program) validators.push({ convention: "icpc", program, args, groupArgs });
    }
  }
  return validators;
}

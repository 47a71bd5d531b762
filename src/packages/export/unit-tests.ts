import { UNIT_TESTS_FOLDER } from "../../rules/problems/package-files.js";
import type { BuiltProblem } from "../../rules/problems/problem.js";
import { referenceOf } from "../../rules/problems/unit-tests/reference.js";
import { settingsOf } from "../../rules/problems/unit-tests/settings.js";
import { type ExportedFile, OWN_FOLDER, storedFiles } from "./entries.js";

const SOLUTION_FOLDER = `${OWN_FOLDER}/solver`;

/** What a unit-test problem has in place of test data. Its files keep their names, by which they use each other. */
export function unitTestParts({ spec, materials }: BuiltProblem): {
  files: ExportedFile[];
  settings: object;
} {
  const { main = "", files = {} } = referenceOf(materials)?.program ?? {};
  const sameName = (name: string): string => name;
  return {
    files: [
      ...storedFiles(UNIT_TESTS_FOLDER, spec.unitTests?.files ?? {}, sameName),
      ...storedFiles(SOLUTION_FOLDER, files, sameName),
    ],
    settings: {
      kind: "unit-test",
      solver: Object.keys(files).length === 1 ? `${SOLUTION_FOLDER}/${main}` : SOLUTION_FOLDER,
      unit_tests: Object.fromEntries(spec.tests.map((test) => [test.name, settingsOf(test)])),
      validators: undefined,
      groups: undefined,
      cases: undefined,
    },
  };
}

import type { Request, Router } from "express";
import {
  type EditedUnitTest,
  readUnitTests,
} from "../../../../actions/problems/authoring/unit-tests/read.js";
import { saveUnitFiles, saveUnitSettings } from "../../../../actions/problems/authoring/unit-tests/save.js";
import type { Site } from "../../../../actions/site.js";
import { message } from "../../../../rules/message.js";
import { LONGEST_TEST_TITLE, type UnitTestSettings } from "../../../../rules/problems/unit-tests/settings.js";
import { TEST_SIGHTS } from "../../../../rules/problems/unit-tests/sights.js";
import { field, fieldList } from "../../../forms.js";
import { basisOf, revisionFor } from "../../../revisions.js";
import { editorPage, optionalNumber } from "./editor.js";
import { returnedForm, sentFiles, storedForm } from "./unit-files-form.js";

const isSetting = (request: Request): boolean => field(request, "do") === "settings";

function typedSettings(request: Request, stored: readonly EditedUnitTest[]): Map<string, UnitTestSettings> {
  const rows = fieldList(request, "key").map((key, row): [string, UnitTestSettings] => {
    const name = field(request, `name.${row}`);
    const was = stored.find((test) => test.key === key)?.name;
    const visibility = field(request, "everyVisibility") || field(request, `visibility.${row}`);
    return [
      key,
      {
        // One that was not touched keeps its translations.
        name: name === request.say(was ?? "") ? undefined : name,
        points: optionalNumber(request, `points.${row}`),
        visibility: TEST_SIGHTS.find((sight) => sight === visibility),
      },
    ];
  });
  return new Map(rows);
}

/** By key, since the tests may have changed since the form was shown. */
function rowOf(
  request: Request,
  test: EditedUnitTest,
): Record<"key" | "id" | "name" | "points" | "visibility", string> {
  const row = isSetting(request) ? fieldList(request, "key").indexOf(test.key) : -1;
  if (row < 0) return { ...test, name: request.say(test.name), points: String(test.points) };
  const typed = (name: string): string => field(request, `${name}.${row}`);
  const visibility = field(request, "everyVisibility") || typed("visibility");
  return { ...test, name: typed("name"), points: typed("points"), visibility };
}

export function unitTestsPage(router: Router, site: Site): void {
  editorPage(router, site, {
    path: "unit-tests",
    section: "unit-tests",
    view: "problems/authoring/unit-tests",
    async data(request, { problem }, error) {
      const stored = await readUnitTests(site, request.actor, problem.slug);
      const refused = error && (isSetting(request) ? "settings" : "files");
      const revisionOf = (form: string, current: string): string =>
        refused === form ? revisionFor(request, current, error) : current;
      return {
        refused,
        framework: stored.framework,
        handIn: stored.handIn.join(", "),
        files: refused === "files" ? await returnedForm(request, stored) : storedForm(stored),
        rows: stored.tests.map((test) => rowOf(request, test)),
        total: stored.tests.reduce((sum, { points }) => sum + points, 0),
        sights: TEST_SIGHTS,
        longestName: LONGEST_TEST_TITLE,
        filesRevision: revisionOf("files", stored.filesRevision),
        settingsRevision: revisionOf("settings", stored.settingsRevision),
      };
    },
    async save(request, slug) {
      const { actor } = request;
      const stored = await readUnitTests(site, actor, slug);
      if (!isSetting(request))
        return {
          notes: await saveUnitFiles(site, actor, slug, {
            ...basisOf(request),
            ...(await sentFiles(request, stored)),
          }),
        };
      const wanted = { ...basisOf(request), tests: typedSettings(request, stored.tests) };
      return { notes: [message("edit.saved"), ...(await saveUnitSettings(site, actor, slug, wanted))] };
    },
  });
}

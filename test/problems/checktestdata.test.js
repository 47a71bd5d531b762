import { expect, it } from "vitest";
import { saveProgram } from "../../src/actions/problems/authoring/programs.js";
import { patternStateOf, studied } from "../../src/actions/problems/study/state.js";
import { fetchVersion } from "../../src/actions/problems/versions.js";
import { OPERATOR } from "../../src/rules/accounts/access.js";
import { problemBySlug } from "../../src/store/problems/problems.js";
import { assay } from "../support/cli.js";
import { folderWith } from "../support/folders.js";
import { serve } from "../support/site.js";

const packageWith = (script) =>
  `${folderWith({
    "double/problem.yaml": "name: Double\nlimits: {time_limit: 1}",
    "double/data/secret/a.in": "5\n",
    "double/data/secret/a.ans": "10\n",
    "double/input_validators/format.ctd": script,
  })}/double`;
const SCRIPT = "# One number\nINT(1, 900, n) NEWLINE\n";

it("validates by a package's script, and names the line at fault", async () => {
  const folder = packageWith(SCRIPT);
  expect(await assay(["validate", folder, "-"], { stdin: "900\r\n" })).toMatchObject({ status: 0 });
  const { status, stdout, stderr } = await assay(["validate", folder, "-"], { stdin: "901\n" });
  expect(status).toBe(1);
  expect(stdout + stderr).toContain(
    "Line 1: n is 901, but 1 ≤ n ≤ 900 must hold. See INT(1, 900, n) on line 2 of format.ctd.",
  );
});

it("takes an imported script's bounds as the pattern, and lets the editor change the script", async () => {
  const dataFolder = folderWith();
  const imported = await assay(["import", packageWith(SCRIPT), "--data", dataFolder]);
  expect(imported.status).toBe(0);
  const { site } = await serve({ dataFolder });
  const { id } = problemBySlug(site.db, "double");
  await studied(site, id);
  expect(patternStateOf(site, id)).toMatchObject({ text: "n: 1..900\n", fromCtd: true });

  const save = (source) =>
    saveProgram(site, OPERATOR, "double", {
      role: "validator",
      name: "1",
      language: "checktestdata",
      source,
    });
  await expect(save("\nINT(1 9)")).rejects.toMatchObject({
    reason: { key: "ctd.badScript", values: { line: 2 } },
  });
  await save("INT(1, 9) NEWLINE");
  const { module } = fetchVersion(site, problemBySlug(site.db, "double").versionId).spec;
  await expect(site.pool.validate(module, await site.blobs.put("10\n"))).rejects.toMatchObject({
    code: "invalid",
  });
});

it("skips a bad script with its line and cause", async () => {
  const { stdout, stderr } = await assay(["import", packageWith("SPACE\nREP(2)"), "--data", folderWith()]);
  expect(stdout + stderr).toContain("Line 2 of format.ctd: REP(2) has no END.");
});

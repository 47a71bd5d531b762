import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { beforeAll, expect, it } from "vitest";
import { importProblems } from "../../../src/actions/problems/importing/import.js";
import { changeProblemSettings } from "../../../src/actions/problems/settings.js";
import { wholeProblem } from "../../../src/actions/problems/versions.js";
import { addList, deleteList, describeList } from "../../../src/actions/training/edit.js";
import { exportList } from "../../../src/actions/training/export.js";
import { findPackages } from "../../../src/importers/icpc/load.js";
import { FIRST_STEPS_FOLDER } from "../../../src/resources/paths.js";
import { OPERATOR } from "../../../src/rules/accounts/access.js";
import { problemNamesIn } from "../../../src/rules/training/list-file.js";
import { allProblems, problemBySlug } from "../../../src/store/problems/problems.js";
import { readSetting, writeSetting } from "../../../src/store/settings.js";
import { listsOf } from "../../../src/store/training/lists.js";
import { folderWith } from "../../support/folders.js";
import { describeWithLanguages } from "../../support/programs.js";
import { explained, serve, submitProgram } from "../../support/site.js";

const SLUGS = findPackages(FIRST_STEPS_FOLDER).map((folder) => basename(folder));
const LOCALES = ["en", "zh-Hans", "zh-Hant"];
const PATIENT = { timeout: 180_000 };

const start = (options) =>
  serve({ packageFolders: [], languages: ["python3"], server: { firstSteps: true }, ...options });

describeWithLanguages(["python3"])("the first steps", PATIENT, () => {
  let served;
  let student;
  let whenReady;

  beforeAll(async () => {
    // As on a machine that gets Python only after its first start.
    const bare = await start({ languages: [] });
    await bare.stocked;
    expect([allProblems(bare.site.db), [...bare.site.packages]]).toEqual([[], []]);
    await bare.stop();
    served = await start({ dataFolder: bare.dataFolder });
    whenReady = allProblems(served.site.db);
    await served.stocked;
    student = await served.account();
  }, PATIENT.timeout);

  it("arrive after the site is ready, as a published list of twelve with four functions", () => {
    expect(whenReady).toEqual([]);
    const list = describeList(served.site, OPERATOR, "first-steps");
    expect(list.hidden).toBe(false);
    expect(problemNamesIn(list).sort()).toEqual(SLUGS);
    expect(allProblems(served.site.db).filter(({ hidden }) => !hidden)).toHaveLength(12);
    expect(SLUGS.filter((slug) => wholeProblem(served.site, slug).spec.functions)).toHaveLength(4);
  });

  it.each(SLUGS)("%s accepts its solution, and explains its wrong one", async (slug) => {
    const { title, statement, editorial } = wholeProblem(served.site, slug).content;
    for (const texts of [title, statement.markdown, editorial.markdown])
      expect(Object.keys(texts).sort()).toEqual(LOCALES);
    const submit = (...path) => submitProgram(student, "python3", readFileSync(join(...path), "utf8"), slug);
    expect((await submit(FIRST_STEPS_FOLDER, slug, "solution.py")).verdict).toBe("AC");
    const folder = join(FIRST_STEPS_FOLDER, slug, "submissions", "wrong_answer");
    const wrong = await submit(folder, readdirSync(folder)[0]);
    expect(wrong.verdict).toBe("WA");
    const { counterexample } = await explained(student, wrong.id);
    expect(counterexample.input.length).toBeLessThan(40);
    expect(counterexample.actual).not.toBe(counterexample.expected);
  });

  it("go to another site as one file", async () => {
    const { name, stream } = await exportList(served.site, OPERATOR, "first-steps");
    const path = join(folderWith({ [name]: await buffer(stream) }), name);
    const { site } = await serve({ packageFolders: [], languages: ["python3"] });
    await importProblems(site, OPERATOR, { path, publish: true });
    const essence = (one) => [
      describeList(one, OPERATOR, "first-steps"),
      SLUGS.map((slug) => {
        const { content, spec } = wholeProblem(one, slug);
        const tests = spec.tests.map(({ input, answer }) => [input, answer]);
        return [content, spec.functions, spec.languages, tests];
      }),
    ];
    expect(essence(site)).toEqual(essence(served.site));
  });

  it("do not come back, even when a later release has changed a package", async () => {
    const { db } = served.site;
    deleteList(served.site, OPERATOR, "first-steps");
    await changeProblemSettings(served.site, OPERATOR, "egg-boxes", { archived: true });
    const stock = readSetting(db, "packages.firstSteps");
    writeSetting(db, "packages.firstSteps", stock.replace('"egg-boxes":"', "$&older"));
    await served.stop();
    const { site, stocked } = await start({ dataFolder: served.dataFolder });
    await stocked;
    expect(readSetting(site.db, "packages.firstSteps")).toBe(stock);
    expect(listsOf(site.db, null)).toEqual([]);
    expect(problemBySlug(site.db, "egg-boxes").archived).toBe(true);
  });

  it("are drafts on a site that was in use, which keeps what has their names", async () => {
    const own = SLUGS.slice(1).flatMap((slug) => [
      [`${slug}/problem.yaml`, "name: Ours"],
      [`${slug}/1.in`, "1"],
      [`${slug}/1.ans`, "2"],
    ]);
    const packageFolders = [folderWith(Object.fromEntries(own))];
    const before = await serve({ packageFolders });
    addList(before.site, OPERATOR, { slug: "first-steps", title: "Ours" });
    const problems = allProblems(before.site.db);
    await before.stop();
    const { site, stocked } = await start({ dataFolder: before.dataFolder, packageFolders });
    await stocked;
    expect(allProblems(site.db)).toEqual([
      expect.objectContaining({ slug: SLUGS[0], hidden: true }),
      ...problems,
    ]);
    expect(describeList(site, OPERATOR, "first-steps").title).toEqual({ en: "Ours" });
    const added = describeList(site, OPERATOR, "first-steps-2");
    expect([added.hidden, problemNamesIn(added)]).toEqual([true, [SLUGS[0]]]);
  });
});

import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { openTree } from "../../files/open-tree.js";
import { findPackages, loadPackage } from "../../importers/icpc/load.js";
import { readLanguageTable } from "../../languages/table.js";
import type { LanguageInfo } from "../../languages/types.js";
import { buildProblem } from "../../packages/build.js";
import { emptyProgramFinding, emptyProgramScore } from "../../packages/empty-program.js";
import { LANGUAGES_FILE, PACKAGES_FOLDER } from "../../resources/data-folder.js";
import { BUNDLED_FOLDERS, shipped } from "../../resources/paths.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { message } from "../../rules/message.js";
import { naturally } from "../../rules/natural-order.js";
import type { ProblemSpec, TestCase } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { allProblems, problemBySlug, reserveNumbers, saveSettings } from "../../store/problems/problems.js";
import { readSetting, writeSetting } from "../../store/settings.js";
import { audit } from "../operations/audit.js";
import type { PackageStatus, Site } from "../site.js";
import { carryOver } from "./authoring/pattern/carry-over.js";
import { keepEmbargo } from "./embargo.js";
import { demandNotTrivial } from "./empty-program.js";
import { secretSeed } from "./secret-seeds.js";
import { renewAddedTests } from "./tests/renew.js";
import { storeProblem } from "./versions.js";

/** Set once the site has its first problems. A folder that is added later may be next week's contest. */
const STOCKED = "packages.stocked";

export function languageTableOf(site: Site): Promise<LanguageInfo[]> {
  return readLanguageTable(join(site.dataFolder, LANGUAGES_FILE));
}

/** A problem that was imported or written in the browser is never overwritten by a folder. */
function followsFolder(site: Site, slug: string): boolean {
  return (problemBySlug(site.db, slug)?.origin ?? "folder") === "folder";
}

export function packageFoldersBySlug(site: Site): Map<string, string> {
  const folders = site.packageFolders
    .flatMap(findPackages)
    .filter((folder) => followsFolder(site, basename(folder)));
  return new Map(folders.map((folder) => [basename(folder), folder]));
}

/** The slugs of the packages, bundled ones too, that the server's next start would add to the site. */
export function unbuiltPackages(site: Site): string[] {
  return [...packageFoldersBySlug(site).keys()].filter((slug) => !problemBySlug(site.db, slug));
}

/** Whether no server has installed its packages yet. The first release left only the problems as a sign. */
export function isUnstocked(site: Site): boolean {
  const lacksBundled = unbuiltPackages(site).some((slug) => existsSync(shipped("problems", slug)));
  return !readSetting(site.db, STOCKED) && (lacksBundled || allProblems(site.db).length === 0);
}

/** The bundled tests are public, so a program could know their answers by heart. These it cannot know. */
async function withSiteTests(site: Site, slug: string, spec: ProblemSpec): Promise<ProblemSpec> {
  const { module } = spec;
  if (!module) return spec;
  const making = spec.personal.flatMap(({ group, inputs }) =>
    inputs.map(async (shape, index): Promise<TestCase> => {
      const name = `site-${group}-${index + 1}`;
      const recipe = { ...shape, seed: secretSeed(site, `tests/${slug}/${name}`) };
      return {
        name,
        group,
        visibility: "secret",
        ...(await site.pool.generate(module, recipe, group)),
        recipe,
      };
    }),
  );
  return { ...spec, tests: [...spec.tests, ...(await Promise.all(making))] };
}

async function install(
  site: Site,
  slug: string,
  folder: string,
  languages: readonly LanguageInfo[],
): Promise<void> {
  const { tree } = await openTree(folder);
  const built = await buildProblem(await loadPackage(tree, languages), site.pool, {
    trusted: true,
    testlibFile: site.imports.places.testlibFile,
    onProgress: (done, total) => report(site, { slug, done, total }),
  });
  const bundled = BUNDLED_FOLDERS.includes(dirname(folder));
  const own = bundled ? await withSiteTests(site, slug, built.spec) : built.spec;
  const { spec, notes: dropped } = await carryOver(site, slug, { ...built, spec: own }, "folder");
  const change = problemBySlug(site.db, slug) ? "problem.change.upgraded" : "problem.change.installed";
  if (!bundled) await demandNotTrivial(site, problemBySlug(site.db, slug), { spec });
  const renewal = await renewAddedTests(site, slug, spec);
  const emptyScore = bundled || problemBySlug(site.db, slug) ? 0 : await emptyProgramScore(spec, site.pool);
  site.db.transaction(() => {
    // It may have been imported while it was built.
    if (!followsFolder(site, slug)) return;
    const isOwn = dirname(folder) === join(site.dataFolder, PACKAGES_FOLDER);
    const isAddition = isOwn && !problemBySlug(site.db, slug) && readSetting(site.db, STOCKED);
    const id = storeProblem(
      site,
      OPERATOR,
      { slug, origin: "folder", change: message(change), renewal },
      { ...built, spec },
    );
    if (isAddition) saveSettings(site.db, id, { hidden: true });
    keepEmbargo(site, id);
    const notes = [...dropped, ...renewal.notes];
    if (emptyScore > 0) {
      saveSettings(site.db, id, { hidden: true });
      notes.push(message("edit.empty.held", { finding: emptyProgramFinding(emptyScore) }));
    }
    for (const what of notes) audit(site, OPERATOR, message("tests.audit", { slug, what }));
  });
  site.packages.delete(slug);
  site.events.publish("problems", "leaderboard");
}

function report(site: Site, status: PackageStatus): void {
  site.packages.set(status.slug, status);
  site.events.publish("problems");
}

/** Brings every problem up to date with its package. A broken package is reported and stops no other. */
export async function installPackages(site: Site): Promise<void> {
  const languages = languageTableOf(site);
  const unbuilt = unbuiltPackages(site).sort(naturally);
  if (unbuilt.length > 0) reserveNumbers(site.db, unbuilt);
  const installing = [...packageFoldersBySlug(site)].map(async ([slug, folder]) => {
    report(site, { slug, done: 0, total: 1 });
    try {
      await install(site, slug, folder, await languages);
    } catch (error) {
      const failure =
        error instanceof Refusal ? error.reason : message("site.error.plain", { text: String(error) });
      report(site, { slug, done: 0, total: 0, failure });
    }
  });
  await Promise.all(installing);
  if (!readSetting(site.db, STOCKED)) writeSetting(site.db, STOCKED, "yes");
}

export async function followFolder(site: Site, folder: string): Promise<void> {
  await install(site, basename(folder), folder, await languageTableOf(site));
}

/** Brings one problem up to date with its package, if it has one. */
export async function installPackage(site: Site, slug: string): Promise<void> {
  const folder = packageFoldersBySlug(site).get(slug);
  if (folder) await followFolder(site, folder);
}

import { basename, dirname } from "node:path";
import { buildProblem } from "../packages/build.js";
import { findPackages, loadPackage } from "../packages/load.js";
import { shipped } from "../resources/paths.js";
import { OPERATOR } from "../rules/access.js";
import { message } from "../rules/message.js";
import type { ProblemSpec, TestCase } from "../rules/problem.js";
import { Refusal } from "../rules/refusal.js";
import { problemBySlug } from "../store/problems.js";
import { secretSeed } from "./secret-seeds.js";
import type { PackageStatus, Site } from "./site.js";
import { storeProblem } from "./versions.js";

function packageFoldersBySlug(site: Site): Map<string, string> {
  return new Map(site.packageFolders.flatMap(findPackages).map((folder) => [basename(folder), folder]));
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
        ...(await site.workshop.generate(module, recipe, group)),
        recipe,
      };
    }),
  );
  return { ...spec, tests: [...spec.tests, ...(await Promise.all(making))] };
}

async function install(site: Site, slug: string, folder: string): Promise<void> {
  const problemPackage = await loadPackage(folder);
  const built = await buildProblem(problemPackage, site.workshop, (done, total) =>
    report(site, { slug, done, total }),
  );
  const bundled = dirname(folder) === shipped("problems");
  const spec = bundled ? await withSiteTests(site, slug, built.spec) : built.spec;
  const change = problemBySlug(site.db, slug) ? "problem.change.upgraded" : "problem.change.installed";
  site.db.transaction(() =>
    storeProblem(site, OPERATOR, { slug, origin: "folder", change: message(change) }, { ...built, spec }),
  );
  site.packages.delete(slug);
  site.events.publish("problems", "leaderboard");
}

function report(site: Site, status: PackageStatus): void {
  site.packages.set(status.slug, status);
  site.events.publish("problems");
}

/** Brings every problem up to date with its package. A broken package is reported and stops no other. */
export async function installPackages(site: Site): Promise<void> {
  const installing = [...packageFoldersBySlug(site)].map(async ([slug, folder]) => {
    report(site, { slug, done: 0, total: 1 });
    try {
      await install(site, slug, folder);
    } catch (error) {
      const failure =
        error instanceof Refusal ? error.reason : message("site.error.plain", { text: String(error) });
      report(site, { slug, done: 0, total: 0, failure });
    }
  });
  await Promise.all(installing);
}

/** Brings one problem up to date with its package, if it has one. */
export async function installPackage(site: Site, slug: string): Promise<void> {
  const folder = packageFoldersBySlug(site).get(slug);
  if (folder) await install(site, slug, folder);
}

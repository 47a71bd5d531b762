// The beginners' problems and their list. A server builds them once it is ready, so they delay no start.
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { digestOf } from "../../blobs/blobs.js";
import { openTree } from "../../files/open-tree.js";
import { bytesOf, type FileTree } from "../../files/tree.js";
import { findPackages, loadPackage } from "../../importers/icpc/load.js";
import { readListFile } from "../../importers/list-file.js";
import { buildProblem } from "../../packages/build.js";
import { FIRST_STEPS_FOLDER } from "../../resources/paths.js";
import { OPERATOR } from "../../rules/accounts/access.js";
import { message } from "../../rules/message.js";
import type { BuiltProblem } from "../../rules/problems/problem.js";
import { freeSlug } from "../../rules/slugs.js";
import { problemNamesIn, withSlugs } from "../../rules/training/list-file.js";
import { problemBySlug, saveSettings } from "../../store/problems/problems.js";
import { hasJobs } from "../../store/problems/studies.js";
import { readSetting, writeSetting } from "../../store/settings.js";
import type { Site } from "../site.js";
import { addList, isListSlugTaken } from "../training/edit.js";
import { followFolder, isUnstocked, languageTableOf, packageFoldersBySlug } from "./install-packages.js";
import { storeProblem } from "./versions.js";

const SETTING = "packages.firstSteps";
const SOLVERS_LANGUAGE = "python3";
const PAUSE_MS = 1000;

interface Stock {
  /** A site that was in use before gets drafts. */
  readonly publish: boolean;
  /** The digest of each package that the site took. Once this is set, nothing is added again. */
  readonly taken?: Readonly<Record<string, string>>;
}

async function digestOfTree(tree: FileTree): Promise<string> {
  const files = tree.entries().map(async ([path, file]) => [path, digestOf(await bytesOf(file))]);
  return digestOf(JSON.stringify(await Promise.all(files)));
}

async function whenIdle(site: Site, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  while (hasJobs(site.db)) await sleep(PAUSE_MS, undefined, { signal, ref: false });
}

function saveStock(site: Site, stock: Stock): void {
  writeSetting(site.db, SETTING, JSON.stringify(stock));
}

/** Adds the problems whose slugs are free, and their list, all at once or not at all. */
async function add(site: Site, { publish }: Stock, signal: AbortSignal): Promise<void> {
  const { tree } = await openTree(FIRST_STEPS_FOLDER);
  const list = await readListFile(tree);
  const languages = await languageTableOf(site);
  const isFree = (slug: string): boolean =>
    !problemBySlug(site.db, slug) && !packageFoldersBySlug(site).has(slug);
  const ready: { slug: string; digest: string; built: BuiltProblem }[] = [];
  for (const slug of problemNamesIn(list).filter(isFree)) {
    await whenIdle(site, signal);
    const files = tree.below(slug);
    const built = await buildProblem(await loadPackage(files, languages), site.pool, { signal });
    ready.push({ slug, digest: await digestOfTree(files), built });
  }
  signal.throwIfAborted();
  site.db.transaction(() => {
    const added = ready.filter(({ slug }) => isFree(slug));
    for (const { slug, built } of added) {
      const change = message("problem.change.installed");
      const id = storeProblem(site, OPERATOR, { slug, origin: "folder", change }, built);
      if (!publish) saveSettings(site.db, id, { hidden: true });
    }
    if (added.length > 0)
      addList(site, OPERATOR, {
        ...withSlugs(list, new Map(added.map(({ slug }) => [slug, slug]))),
        slug: freeSlug(tree.name, (slug) => isListSlugTaken(site, slug)),
        hidden: !publish,
      });
    saveStock(site, { publish, taken: Object.fromEntries(added.map(({ slug, digest }) => [slug, digest])) });
  });
  site.events.publish("problems", "leaderboard");
}

/** Takes up what a later release has mended, in the problems that still follow their packages. */
async function update(site: Site, stock: Stock, signal: AbortSignal): Promise<void> {
  const taken = { ...stock.taken };
  for (const folder of findPackages(FIRST_STEPS_FOLDER)) {
    const slug = basename(folder);
    const follows =
      problemBySlug(site.db, slug)?.origin === "folder" && !packageFoldersBySlug(site).has(slug);
    if (!taken[slug] || !follows) continue;
    const digest = await digestOfTree((await openTree(folder)).tree);
    if (digest === taken[slug]) continue;
    await whenIdle(site, signal);
    await followFolder(site, folder).finally(() => site.packages.delete(slug));
    taken[slug] = digest;
    saveStock(site, { ...stock, taken });
  }
}

/**
 * Call it before the site's packages are installed, and what it returns once they are. A machine that cannot
 * run the solvers gets nothing, until a start at which it can.
 */
export function planFirstSteps(site: Site): (signal: AbortSignal) => Promise<void> {
  const stored = readSetting(site.db, SETTING);
  const stock: Stock = stored ? JSON.parse(stored) : { publish: isUnstocked(site) };
  if (!stored) saveStock(site, stock);
  return async (signal) => {
    const { sandbox, languages } = (await site.runner()).status;
    const canSolve = languages.some(({ id, available }) => id === SOLVERS_LANGUAGE && available !== false);
    if (sandbox.tier && canSolve) await (stock.taken ? update : add)(site, stock, signal);
  };
}

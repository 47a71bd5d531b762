import { basename, resolve } from "node:path";
import { StagedBlobs } from "../../../blobs/staged.js";
import { MOST_DEPTH } from "../../../files/links.js";
import { openTree } from "../../../files/open-tree.js";
import type { FileTree } from "../../../files/tree.js";
import type { FoundProblem } from "../../../importers/format.js";
import { listIn } from "../../../importers/list-file.js";
import { slugOf } from "../../../importers/slugs.js";
import { buildProblem } from "../../../packages/build.js";
import { emptyProgramScore } from "../../../packages/empty-program.js";
import { WorkPool } from "../../../pool/work-pool.js";
import { type Account, type Actor, demand, OPERATOR } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import type {
  ImportedProblem,
  ImportProgress,
  ImportReport,
  ImportResult,
} from "../../../rules/problems/imports.js";
import { Refusal } from "../../../rules/refusal.js";
import { isSlug, typedSlug } from "../../../rules/slugs.js";
import { problemBySlug } from "../../../store/problems/problems.js";
import { chosenCourseId } from "../../courses/private-problems.js";
import type { Site } from "../../site.js";
import { reasonOf } from "../../tasks.js";
import { importList } from "../../training/import.js";
import { demandNotTrivial } from "../empty-program.js";
import { installPackage, languageTableOf } from "../install-packages.js";
import { renewAddedTests } from "../tests/renew.js";
import { arrivalOf } from "./arrival.js";
import { removeFolder } from "./desk.js";
import type { ImportTarget } from "./identify.js";
import { keepProblem } from "./keep.js";

export interface ImportRequest {
  /** A folder, a zip or one other file. */
  readonly path: string;
  /** What an upload was called. */
  readonly fileName?: string;
  readonly slug?: string;
  /** Each problem takes the place of the one that has its slug, related or not. */
  readonly replace?: boolean;
  /** Publishes those that nothing holds back. */
  readonly publish?: boolean;
  /** Also takes a published problem back to a draft. */
  readonly draft?: boolean;
  /** The slug of a course that the problems are private to. */
  readonly course?: string;
  /** Lets typed modules run outside the sandbox. Only the machine's owner may ask for it. */
  readonly trustCode?: boolean;
  readonly signal?: AbortSignal;
  onProgress?(progress: ImportProgress): void;
  onResult?(result: ImportResult): void;
}

interface Order extends ImportTarget {
  readonly trusted: boolean;
  readonly signal: AbortSignal;
  onProgress(done: number, total: number): void;
}

async function importProblem(
  site: Site,
  actor: Account,
  found: FoundProblem,
  order: Order,
): Promise<ImportedProblem> {
  const read = await found.read();
  const pkg = isSlug(read.slug) ? read : { ...read, slug: await slugOf(read.slug) };
  const { cacheFolder, testlibFile } = site.imports.places;
  const blobs = new StagedBlobs(await site.imports.newFolder(), site.blobs);
  const pool = new WorkPool({ blobs, cacheFolder, runner: site.runner, converter: site.pool });
  try {
    const { trusted, signal, onProgress } = order;
    const { skipped, ...built } = await buildProblem(pkg, pool, {
      trusted,
      testlibFile,
      onProgress,
      signal,
    });
    // A bundled problem holds its slug even on a site that has never been served.
    const wanted = order.slug ?? pkg.slug;
    if (!problemBySlug(site.db, wanted)) await installPackage(site, wanted);
    signal.throwIfAborted();
    const emptyScore = await emptyProgramScore(built.spec, pool);
    await blobs.moveIn();
    const arrival = await arrivalOf(site, actor, { pkg, name: read.slug, built }, order);
    if (!order.draft) await demandNotTrivial(site, arrival.known, arrival.built);
    const renewal = await renewAddedTests(site, arrival.slug, arrival.built.spec);
    const kept = site.db.transaction(() =>
      keepProblem(site, actor, { ...arrival, emptyScore, renewal }, order),
    );
    site.events.publish("problems", "leaderboard", "jobs");
    return { ...kept, name: found.name, notes: [...kept.notes, ...skipped] };
  } finally {
    await pool.close();
    pool.jury.forget();
    await removeFolder(blobs.folder);
  }
}

async function importTree(
  site: Site,
  actor: Account,
  tree: FileTree,
  request: ImportRequest & Pick<Order, "fileName" | "signal" | "courseId">,
): Promise<ImportResult[]> {
  const { findProblems } = await import("../../../importers/find.js");
  const problems = await findProblems(tree, await languageTableOf(site), site.imports.limits);
  if (request.slug && problems.length > 1)
    throw new Refusal("invalid", "import.slugForMany", { count: problems.length });

  const results: ImportResult[] = [];
  const filled = new Set<string>();
  for (const [index, found] of problems.entries()) {
    const { name } = found;
    const onProgress = (done: number, total: number): void =>
      request.onProgress?.({ name, number: index + 1, problems: problems.length, done, total });
    onProgress(0, 0);
    const order = { ...request, filled, trusted: request.trustCode === true, onProgress };
    const result = await importProblem(site, actor, found, order).catch((error: unknown): ImportResult => {
      request.signal.throwIfAborted();
      const isDiskFull = (error as NodeJS.ErrnoException).code === "ENOSPC";
      return {
        name,
        outcome: "refused",
        reason: isDiskFull ? message("import.diskFull") : reasonOf(site, error),
      };
    });
    if (result.outcome !== "refused") filled.add(result.slug);
    results.push(result);
    request.onResult?.(result);
  }
  return results;
}

/** For those that no problem's own notes name. */
function notesOnLinks({ badLinks }: FileTree, results: readonly ImportResult[]): Message[] {
  const notes = results.flatMap((result) => (result.outcome === "refused" ? [] : result.notes));
  const named = new Set(notes.map(({ values }) => values?.file));
  const isNamed = (path: string): boolean =>
    path
      .split("/")
      .slice(-MOST_DEPTH)
      .some((_, depth, parts) => named.has(parts.slice(depth).join("/")));
  return badLinks.filter((name) => !isNamed(name)).map((name) => message("import.note.outside", { name }));
}

/** Imports each problem whole or not at all; one that is refused stops no other. An unusable archive is refused. */
export async function importProblems(
  site: Site,
  actor: Actor,
  request: ImportRequest,
): Promise<ImportReport> {
  demand(actor, "instructor");
  if (request.trustCode && actor !== OPERATOR) throw new Refusal("forbidden", "import.ownerOnly");
  if (request.publish && request.draft) throw new Refusal("invalid", "import.publishAndDraft");
  const slug = typedSlug(request.slug);
  const courseId = chosenCourseId(site, actor, request.course);
  const { path, fileName = basename(resolve(path)) } = request;

  return site.imports.inTurn(async (closing) => {
    const signal = request.signal ? AbortSignal.any([closing, request.signal]) : closing;
    signal.throwIfAborted();
    await site.imports.sweep();
    const { tree, close } = await openTree(path, site.imports.limits, fileName);
    try {
      const list = await listIn(tree);
      const results = await importTree(site, actor, tree, { ...request, slug, courseId, fileName, signal });
      const listed = list && (await importList(site, actor, list, results, request));
      return { ...listed, results, notes: [...(listed?.notes ?? []), ...notesOnLinks(tree, results)] };
    } finally {
      await close();
    }
  });
}

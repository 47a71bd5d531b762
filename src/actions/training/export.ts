import { stringify } from "yaml";
import type { StreamedFile } from "../../files/named.js";
import { type ZipEntry, zipOf } from "../../files/zip.js";
import { inFile } from "../../packages/in-file.js";
import { type Actor, demand } from "../../rules/accounts/access.js";
import { Refusal } from "../../rules/refusal.js";
import { LIST_FILE, problemNamesIn } from "../../rules/training/list-file.js";
import { currentProblem } from "../problems/export.js";
import type { Site } from "../site.js";
import { describeList } from "./edit.js";

function unlessEmpty(_key: unknown, value: unknown): unknown {
  return JSON.stringify(value) === "{}" ? undefined : value;
}

/** One zip of the list's description and a package for each of its problems that the actor may see. */
export async function exportList(site: Site, actor: Actor, slug: string): Promise<StreamedFile> {
  demand(actor, "instructor");
  const { hidden, ...list } = describeList(site, actor, slug);
  const problems = problemNamesIn(list);
  if (problems.length === 0) throw new Refusal("conflict", "training.empty");
  const { packageEntries } = await import("../../packages/export/archive.js");
  const entries: ZipEntry[] = [{ name: LIST_FILE, content: stringify(list, unlessEmpty) }];
  for (const problem of problems) {
    const packing = Promise.resolve(currentProblem(site, actor, problem)).then((built) =>
      packageEntries(problem, built, site.blobs, "2025-09"),
    );
    for (const entry of await inFile(problem, packing))
      entries.push({ ...entry, name: `${problem}/${entry.name}` });
  }
  return { name: `${list.slug}.zip`, stream: zipOf(entries) };
}

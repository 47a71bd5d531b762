import type { TreeFile } from "../../files/tree.js";
import type { LanguageInfo } from "../../languages/types.js";
import { Refusal } from "../../rules/refusal.js";
import { missingSetting } from "../defaults.js";
import { filesNamed } from "../folders.js";
import { type FoundProblem, type PackageFormat, refused } from "../format.js";
import { fingerprintOf, slugOf } from "../slugs.js";
import { ChildCursor } from "../xml/cursor.js";
import { textAt } from "../xml/element.js";
import { childrenOf, startsWithTag } from "../xml/read.js";
import { readItem } from "./item.js";

const MOST_ITEMS = 20_000;
const LONGEST_TITLE = 200;

/** Goes through the file once for the titles. Each item is read again when its turn comes. */
async function itemsOf(file: TreeFile, languages: readonly LanguageInfo[]): Promise<FoundProblem[]> {
  const items: { index: number; title: string }[] = [];
  const faults: FoundProblem[] = [];
  try {
    let index = 0;
    for await (const { element } of childrenOf(file, (_, name) => name === "title")) {
      if (items.length === MOST_ITEMS)
        throw new Refusal("too_large", "importer.fps.tooMany", { file: file.name, limit: MOST_ITEMS });
      const title = textAt(element, "title").replace(/\s+/g, " ").slice(0, LONGEST_TITLE);
      if (element.name === "item") items.push({ index, title: title || `${file.name} ${items.length + 1}` });
      index++;
    }
    if (items.length === 0) throw missingSetting(file.name, "item");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    faults.push(refused(file.name, error));
  }

  const cursor = new ChildCursor(file, items.at(-1)?.index ?? 0);
  const found: FoundProblem[] = [];
  const taken = new Set<string>();
  for (const { index, title } of items) {
    const plain = await slugOf(title);
    let slug = plain;
    for (let copy = 2; taken.has(slug); copy++) slug = `${plain}-${fingerprintOf(`${title} ${copy}`)}`;
    taken.add(slug);
    found.push({
      name: title,
      read: async () => readItem({ item: await cursor.read(index), title, languages, skipped: [] }, slug),
    });
  }
  return [...found, ...faults];
}

export const fps: PackageFormat = async (tree, languages) => {
  const found: FoundProblem[][] = [];
  for (const [, file] of filesNamed(tree, tree.paths.length === 1 ? /./ : /\.(xml|fps)$/i)) {
    if (await startsWithTag(file, "fps")) found.push(await itemsOf(file, languages));
  }
  return found.flat();
};

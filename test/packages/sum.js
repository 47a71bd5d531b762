import { Blobs } from "../../src/blobs/blobs.js";
import { openTree } from "../../src/files/open-tree.js";
import { loadPackage } from "../../src/importers/icpc/load.js";
import { readLanguageTable } from "../../src/languages/table.js";
import { WorkPool } from "../../src/pool/work-pool.js";
import { speakerOf } from "../../src/resources/catalogue.js";
import { afterFile } from "../support/after-file.js";
import { folderWith } from "../support/folders.js";

export const say = speakerOf("en");

/** The English words of the Refusal that `work` ends in. */
export function refusalOf(work) {
  return work.then(
    () => "not refused",
    (error) => (error.reason ? say(error.reason) : Promise.reject(error)),
  );
}

export function newPool(options = {}) {
  const pool = new WorkPool({
    blobs: new Blobs(folderWith()),
    cacheFolder: folderWith(),
    workers: 1,
    ...options,
  });
  afterFile(() => pool.close());
  return pool;
}

export function sumModule({ generators = "", solve = "a + b" } = {}) {
  return `
    import { defineProblem, lines } from "assay-judge/kit";
    export default defineProblem({
      limits: { most: 1000 },
      groups: { small: { label: "a, b ≤ 10", limits: { most: 10 } }, whole: { label: "any" } },
      size: { meaning: "a, b", min: 1, max: 1000 },
      read(reader, { most }) {
        const pair = [reader.int("a", 0, most), reader.int("b", 0, most)];
        reader.endLine();
        return pair;
      },
      write: (pair) => lines([pair]),
      solve: ([a, b]) => lines([${solve}]),
      solveSlowly: ([a, b]) => lines([b + a]),
      generators: {
        random: { about: "Any pair", make: (random, size) => [random.int(0, size), random.int(0, size)] },
        worst: { about: "The largest", make: (_, size) => [size, size] },
        ${generators}
      },
    });`;
}

export const SUM_PLAN = `
tests:
  - { group: small, generator: random, size: 10, seeds: [1, 2] }
  - { group: whole, generator: worst, size: 1000, seeds: [1] }
personal:
  small: { inputs: [{ generator: random, size: 10 }] }
  whole: { inputs: [{ generator: random, size: 1000 }] }
`;

/** A package that adds two numbers. A file given as `undefined` is left out. */
export function sumPackage(changes = {}) {
  const files = {
    "problem.yaml":
      "problem_format_version: 2025-09\ntype: scoring\nname: { en: Sum, zh-Hant: 求和 }\nkeywords: [maths]\n",
    "problem.ts": sumModule(),
    "assay.yaml": SUM_PLAN,
    "statement/problem.en.md": "Add them. ![Two numbers](figure.svg)\n",
    "statement/figure.svg": "<svg/>",
    "data/sample/1.in": "1 2\n",
    "data/sample/1.ans": "3\n",
    "data/secret/small/test_group.yaml": "max_score: 30\n",
    "data/secret/small/zero.in": "0 0\n",
    "data/secret/small/zero.ans": "0\n",
    "data/secret/whole/test_group.yaml": "max_score: 70\nrequire_pass: secret/small\n",
    ...changes,
  };
  return folderWith(Object.fromEntries(Object.entries(files).filter(([, content]) => content !== undefined)));
}

const languages = await readLanguageTable();

export async function loadFolder(folder) {
  return loadPackage((await openTree(folder)).tree, languages);
}

import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openTree } from "../../src/files/open-tree.js";
import { bytesOf, CHUNK_BYTES } from "../../src/files/tree.js";
import { IMPORT_LIMITS } from "../../src/rules/limits.js";
import { Refusal } from "../../src/rules/refusal.js";
import { folderWith } from "../support/folders.js";
import { link, rawZip } from "../support/raw-zip.js";

const streamOf = async (file) => buffer(await file.open());
const saved = (bytes, name = "p.zip") => join(folderWith({ [name]: bytes }), name);

async function contentsOf(path, limits, read = bytesOf) {
  const { tree, close } = await openTree(path, { ...IMPORT_LIMITS, ...limits });
  try {
    const files = {};
    for (const [name, file] of tree.entries()) files[name] = String(await read(file));
    return { name: tree.name, files, badLinks: tree.badLinks.toSorted() };
  } finally {
    await close();
  }
}

function asFolder(entries) {
  const folder = folderWith(Object.fromEntries(entries.filter(([, , claims]) => !claims?.link)));
  for (const [name, target, claims] of entries) if (claims?.link) symlinkSync(target, join(folder, name));
  return folder;
}

const asZip = (entries) => saved(rawZip(entries));
const refusal = (key, values = {}) => ({ reason: { key: `files.${key}`, values } });

describe.each([
  ["a folder", asFolder],
  ["a zip", asZip],
])("in %s", (_, make) => {
  test("dot files stay, while litter and tools' folders go", async () => {
    const names = [
      ".timelimit",
      "測資 #1.in",
      "__MACOSX/._1.in",
      "a/.DS_Store",
      "Thumbs.db",
      ".git/HEAD",
      "a/node_modules/b.js",
    ];
    const { files } = await contentsOf(make(names.map((name) => [name, "1"])));
    expect(files).toEqual({ ".timelimit": "1", "測資 #1.in": "1" });
  });

  test("links to files, folders and other links resolve", async () => {
    const links = [link("b", "a"), link("a/2.in", "1.in"), link("c.in", "b/../b/./2.in")];
    const { files, badLinks } = await contentsOf(make([["a/1.in", "x"], ...links]));
    expect(files).toEqual({ "a/1.in": "x", "a/2.in": "x", "b/1.in": "x", "b/2.in": "x", "c.in": "x" });
    expect(badLinks).toEqual([]);
  });

  test("links that lead outside, nowhere or in a circle are named and not followed", async () => {
    const outside = saved("secret", "outside.txt");
    const links = [
      link("a/up", ".."),
      link("absolute", outside),
      link("broken", "a/2.in"),
      link("ping", "pong"),
      link("pong", "ping"),
      link("relative", `../${outside.split("/").slice(-2).join("/")}`),
    ];
    expect(await contentsOf(make([["a/1.in", "x"], ...links]))).toMatchObject({
      files: { "a/1.in": "x" },
      badLinks: links.map(([name]) => name),
    });
  });

  test("a file counts against the limits once for each link to it", async () => {
    const path = make([["a/1.in", "12345"], link("b", "a"), link("c", "a/1.in")]);
    expect(Object.keys((await contentsOf(path, { files: 3, unpackedBytes: 15 })).files)).toHaveLength(3);
    await expect(contentsOf(path, { files: 2 })).rejects.toMatchObject(refusal("tooMany", { limit: 2 }));
    await expect(contentsOf(path, { unpackedBytes: 14 })).rejects.toMatchObject(refusal("tooLarge"));
  });

  test("links that double the paths at each level are refused at the limit", async () => {
    const levels = Array.from({ length: 40 }, (_, at) => [
      [`${at}/file`, ""],
      link(`${at}/left`, `../${at + 1}`),
      link(`${at}/right`, `../${at + 1}`),
    ]);
    await expect(contentsOf(make(levels.flat()), { files: 500 })).rejects.toMatchObject(refusal("tooMany"));
  });
});

test("a zip is known by its content, and any other file is a tree of one", async () => {
  expect(await contentsOf(saved(rawZip([["hw\\1.in", "1"]]), "sum.kpp"))).toMatchObject({
    name: "sum",
    files: { "hw/1.in": "1" },
  });
  expect((await contentsOf(saved("<fps/>", "all.xml"))).files).toEqual({ "all.xml": "<fps/>" });
});

test("names that lead outside are left out by name", async () => {
  const names = ["../x", "/x", "C:/x", "a/../../x"];
  const { files, badLinks } = await contentsOf(asZip([["1.in", "1"], ...names.map((name) => [name, "x"])]));
  expect([files, badLinks]).toEqual([{ "1.in": "1" }, names]);
});

test("an entry that is repeated exactly counts once", async () => {
  expect(
    (
      await contentsOf(
        asZip([
          ["a", "1"],
          ["./a", "1"],
        ]),
      )
    ).files,
  ).toEqual({ a: "1" });
});

const tar = Buffer.concat([Buffer.alloc(257, "a"), Buffer.from("ustar\x0000")]);

test.each([
  ["a RAR", "Rar!\x1a\x07\x01\x00", refusal("otherArchive", { name: "p.zip", kind: "RAR" })],
  ["a 7z", Buffer.from("377abcaf271c0004", "hex"), refusal("otherArchive", { kind: "7z" })],
  ["a tar", tar, refusal("otherArchive", { kind: "tar" })],
  ["a gzipped tar", gzipSync(tar), refusal("otherArchive", { kind: "gzip" })],
  ["an empty file", "", refusal("notZip")],
  ["half a zip", rawZip([["a", "1"]]).subarray(0, 60), refusal("notZip")],
  ["a password", rawZip([["a", "1", { flags: 1 }]]), refusal("encrypted")],
  ["LZMA", rawZip([["a", "1", { method: 14 }]]), refusal("compression")],
  [
    "two contents for one path",
    rawZip([
      ["a", "1"],
      ["a", "2"],
    ]),
    refusal("twice", { name: "a" }),
  ],
  [
    "a file that is also a folder",
    rawZip([
      ["a", "1"],
      ["a/b", "2"],
    ]),
    refusal("twice"),
  ],
  ["a path of endless folders", rawZip([[`${"a/".repeat(5000)}b`, "1"]]), refusal("tooDeep")],
])("%s is refused for what it is", async (_, bytes, expected) => {
  await expect(contentsOf(saved(bytes))).rejects.toMatchObject(expected);
});

test("an archive past the size limit is refused unread", async () => {
  await expect(contentsOf(saved("1".repeat(11)), { archiveBytes: 10 })).rejects.toMatchObject(
    refusal("archiveTooLarge"),
  );
});

describe.each([bytesOf, streamOf])("read by %o", (read) => {
  test.each([{ checksum: 1 }, { size: 10 }, { size: 2000 }])(
    "an entry that claims %j is damaged",
    async (claims) => {
      const path = asZip([["1.in", "1".repeat(1000), claims]]);
      await expect(contentsOf(path, {}, read)).rejects.toMatchObject(refusal("damaged", { file: "1.in" }));
    },
  );

  test.each([0, 8])("an entry of several chunks, packed by method %i, comes back whole", async (method) => {
    const text = "0123456".repeat(CHUNK_BYTES / 2);
    expect((await contentsOf(asZip([["a", text, { method }]]), {}, read)).files.a === text).toBe(true);
  });

  test("mangled bytes give a refusal, or only contents that were packed", async () => {
    const entries = [["a/1.in", "1 2\n".repeat(9)], ["a/1.ans", "3\n", { method: 0 }], link("b", "a")];
    const original = rawZip(entries);
    const contents = [...entries.map(([, content]) => content), ""];
    const place = fc.nat(original.length - 1);
    const edits = fc.array(fc.tuple(fc.noBias(place), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const outcomes = { read: 0, refused: 0 };
    await fc.assert(
      fc.asyncProperty(edits, fc.option(place, { freq: 2 }), async (changes, cut) => {
        const bytes = Buffer.from(original);
        // The first bytes decide that it is a zip at all.
        for (const [at, value] of changes) bytes[Math.max(4, at)] = value;
        const kept = cut === null || cut % 8 ? bytes : bytes.subarray(0, cut);
        const outcome = await contentsOf(saved(kept), {}, read).catch((error) => error);
        outcomes[outcome instanceof Error ? "refused" : "read"]++;
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refusal);
        else expect(contents).toEqual(expect.arrayContaining(Object.values(outcome.files)));
      }),
      { numRuns: 200 },
    );
    expect(outcomes.read).toBeGreaterThan(10);
    expect(outcomes.refused).toBeGreaterThan(10);
  });
});

test("an entry that understates its size yields no more than it stated", async () => {
  const { tree, close } = await openTree(
    asZip([["a", Buffer.alloc(8 * CHUNK_BYTES), { size: CHUNK_BYTES }]]),
  );
  let bytes = 0;
  const reading = async () => {
    for await (const chunk of await tree.get("a").open()) bytes += chunk.length;
  };
  await expect(reading()).rejects.toMatchObject(refusal("damaged"));
  await close();
  expect(bytes).toBeLessThanOrEqual(CHUNK_BYTES);
});

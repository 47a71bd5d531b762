import { expect, test } from "vitest";
import { unpackUploads } from "../../src/files/uploads.js";
import { LIMITS } from "../../src/rules/limits.js";
import { zipBuffer } from "../support/zip.js";

/** Offsets in a zip's central directory record. */
const FIELD = { flags: 8, checksum: 16, size: 24, mode: 40, name: 46 };

const unpack = (bytes, name = "tests.zip") => unpackUploads([{ name, bytes }]);
const namesOf = ({ files }) => files.map((file) => file.name);

/** A zip of `files` whose last entry's record is changed by `edit`. */
async function editedZip(files, edit) {
  const zip = await zipBuffer(files);
  edit(zip.subarray(zip.lastIndexOf("PK\x01\x02")));
  return zip;
}

const zipWithRawName = (name) =>
  editedZip({ ["x".repeat(Buffer.from(name).length)]: "1" }, (record) => {
    record.writeUInt16LE(0, FIELD.flags);
    Buffer.from(name).copy(record, FIELD.name);
  });

test("zips are expanded whatever their name, and contents stay untouched", async () => {
  const content = Buffer.from("\ufeff1\r\n", "utf16le");
  const bytes = await zipBuffer({ "hw/測資 #1.in": content, empty: "" });
  const loose = { name: "2.in", bytes: content };
  expect(await unpackUploads([{ name: "download", bytes }, loose])).toEqual({
    files: [{ name: "hw/測資 #1.in", bytes: content }, { name: "empty", bytes: Buffer.alloc(0) }, loose],
    skipped: [],
  });
});

test("what operating systems leave behind is dropped silently", async () => {
  const litter = ["__MACOSX/._1.in", "a/._1.in", ".DS_Store", "a/Thumbs.db", "Desktop.ini"];
  const result = await unpack(
    await zipBuffer(Object.fromEntries(["1.in", ...litter].map((name) => [name, "1"]))),
  );
  expect([namesOf(result), result.skipped]).toEqual([["1.in"], []]);
});

test.each([
  ["hw\\1.in", ["hw/1.in"]],
  ["./hw//1.in", ["hw/1.in"]],
  ["測資一.in", ["測資一.in"]],
  ["e\u0301.in", ["é.in"]],
  ["a..b.in", ["a..b.in"]],
  ["folder/", []],
])("the entry %j, without the UTF-8 flag, gives %j", async (name, names) => {
  expect(namesOf(await unpack(await zipWithRawName(name)))).toEqual(names);
});

test.each(["../x", "a/../../x", "..\\x", "/etc/x", "C:\\x"])(
  "the entry %j is ignored by name",
  async (name) => {
    expect(await unpack(await zipWithRawName(name))).toEqual({
      files: [],
      skipped: [{ key: "files.skipped.outside", values: { name: name.replaceAll("\\", "/") } }],
    });
  },
);

test("a Big5 name stays one usable file, and the cause of its look is told", async () => {
  const result = await unpack(await zipWithRawName([0xa5, 0x5c, ...Buffer.from("1.in")]));
  expect(namesOf(result)).toEqual(["Ñ_1.in"]);
  expect(result.skipped).toEqual([{ key: "files.garbled", values: { name: "tests.zip" } }]);
});

test("zips that hold the same path are kept apart", async () => {
  const bytes = await zipBuffer({ "1.in": "1", "1.out": "2" });
  const result = await unpackUploads(["easy.zip", "hard.zip"].map((name) => ({ name, bytes })));
  expect(namesOf(result)).toEqual(["easy/1.in", "easy/1.out", "hard/1.in", "hard/1.out"]);
});

test("links and nested archives are named, and the rest is kept", async () => {
  const files = { "1.in": "1", "more.zip": "", "2.in": "../secret" };
  const result = await unpack(await editedZip(files, (record) => record.writeUInt16LE(0o120777, FIELD.mode)));
  expect(namesOf(result)).toEqual(["1.in"]);
  expect(result.skipped.map(({ key }) => key)).toEqual(["files.skipped.nested", "files.skipped.link"]);
});

const edited = (edit) => () => editedZip({ "1.in": "1 ".repeat(500) }, edit);

test.each([
  ["a RAR named .zip", "t.ZIP", () => Buffer.from("Rar!\x1a\x07\x01\x00"), "notZip"],
  ["a 7z with no extension", "t", () => Buffer.from("377abcaf271c0004", "hex"), "notZip"],
  ["an empty file named .zip", "t.zip", () => Buffer.alloc(0), "notZip"],
  ["half a zip", "t.zip", async () => (await zipBuffer({ a: "1" })).subarray(0, 60), "notZip"],
  ["a wrong checksum", "t.zip", edited((record) => record.writeUInt32LE(1, FIELD.checksum)), "damaged"],
  ["an understated size", "t.zip", edited((record) => record.writeUInt32LE(10, FIELD.size)), "damaged"],
  ["a password", "t.zip", edited((record) => record.writeUInt16LE(1, FIELD.flags)), "encrypted"],
])("%s is refused by name", async (_, name, make, reason) => {
  await expect(unpack(await make(), name)).rejects.toMatchObject({
    code: "invalid",
    reason: { key: `files.${reason}`, values: { name } },
  });
});

test("the unpacked size of all zips together is refused before any is unpacked", async () => {
  const bytes = await edited((record) => record.writeUInt32LE(LIMITS.unpackedBytes / 2 + 1, FIELD.size))();
  await expect(unpackUploads(["a.zip", "b.zip"].map((name) => ({ name, bytes })))).rejects.toMatchObject({
    code: "too_large",
    reason: { key: "files.tooLarge" },
  });
});

test("loose and zipped files count towards one limit", async () => {
  const loose = Array.from({ length: LIMITS.files - 1 }, (_, n) => ({
    name: `${n}.in`,
    bytes: Buffer.alloc(0),
  }));
  const withZip = async (files) =>
    unpackUploads([...loose, { name: "t.zip", bytes: await zipBuffer(files) }]);
  expect((await withZip({ a: "", ".DS_Store": "" })).files).toHaveLength(LIMITS.files);
  await expect(withZip({ a: "", b: "" })).rejects.toMatchObject({
    code: "too_large",
    reason: { key: "files.tooMany" },
  });
});

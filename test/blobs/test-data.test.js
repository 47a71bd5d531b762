import { readdirSync } from "node:fs";
import { Readable } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Blobs, digestOf } from "../../src/blobs/blobs.js";
import { StagedBlobs } from "../../src/blobs/staged.js";
import { storeTestData } from "../../src/blobs/test-data.js";
import { asTestData } from "../../src/files/text.js";
import { fileHolding } from "../../src/files/tree.js";
import { folderWith } from "../support/folders.js";

const blobs = new Blobs(folderWith());
const streaming = (chunks) => ({
  name: "a",
  size: Number.POSITIVE_INFINITY,
  open: async () => Readable.from(chunks),
});

test.each([
  ["CRLF without a final newline", "1\r\n2", "1\n2\n"],
  ["UTF-16", Buffer.from("\ufeff是\r\n", "utf16le"), "是\n"],
  ["nothing", "", ""],
  ["binary data", "\r\n\x00\r", "\r\n\x00\r"],
])("%s is stored alike whole or byte by byte", async (_, given, expected) => {
  const byteByByte = streaming([...Buffer.from(given)].map((byte) => Buffer.of(byte)));
  for (const file of [fileHolding("a", given), byteByByte]) {
    const { digest, bytes } = await storeTestData(blobs, file);
    expect([String(await blobs.read(digest)), bytes]).toEqual([expected, Buffer.byteLength(expected)]);
  }
});

test("wherever a stream is cut, it is stored as the whole would be", async () => {
  const mark = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff]);
  const body = fc.array(fc.constantFrom(0x0d, 0x0d, 0x0a, 0x0a, 0x31, 0xe6, 0x98, 0xd8, 0), {
    maxLength: 12,
  });
  await fc.assert(
    fc.asyncProperty(mark, body, fc.array(fc.nat(15)), async (start, rest, cuts) => {
      const whole = Buffer.from([...start, ...rest]);
      const edges = [0, ...cuts.toSorted((a, b) => a - b)];
      const chunks = edges.map((edge, index) => whole.subarray(edge, edges[index + 1]));
      expect((await storeTestData(blobs, streaming(chunks))).digest).toBe(digestOf(asTestData(whole)));
    }),
    { numRuns: 200 },
  );
});

test("a stream that fails leaves nothing behind", async () => {
  const fresh = new Blobs(folderWith());
  async function* failing() {
    yield Buffer.from("1 2 3");
    throw new Error("gone");
  }
  await expect(storeTestData(fresh, streaming(failing()))).rejects.toThrow("gone");
  expect(readdirSync(fresh.folder)).toEqual([]);
});

test.each([3, 100])("%i staged files reach the store only when they are moved in", async (count) => {
  const store = new Blobs(folderWith());
  const staged = new StagedBlobs(folderWith(), store);
  const texts = Array.from({ length: count }, (_, index) => String(index));
  const digests = await Promise.all(texts.map((text) => staged.put(text)));
  expect(readdirSync(store.folder)).toEqual([]);
  await staged.moveIn();
  expect((await Promise.all(digests.map((digest) => store.read(digest)))).map(String)).toEqual(texts);
});

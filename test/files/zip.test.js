import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { expect, test } from "vitest";
import yauzl from "yauzl";
import { zipOf } from "../../src/files/zip.js";
import { folderWith } from "../support/folders.js";
import { unzipBuffer } from "../support/zip.js";

test("files and texts come back as they went in, and only a script is executable", async () => {
  const big = randomBytes(300_000);
  const bytes = await buffer(
    zipOf([
      { name: "測資 #1.in", path: join(folderWith({ big }), "big") },
      { name: "run.sh", content: "echo 是\n", executable: true },
    ]),
  );
  const files = await unzipBuffer(bytes);
  expect(files["測資 #1.in"].equals(big)).toBe(true);
  expect(files["run.sh"].toString()).toBe("echo 是\n");

  const modes = [];
  for await (const entry of (await yauzl.fromBufferPromise(bytes)).eachEntry()) {
    modes.push((entry.externalFileAttributes >>> 16) & 0o777);
  }
  expect(modes).toEqual([0o644, 0o755]);
});

test("a missing file or a bad name fails the stream", async () => {
  await expect(buffer(zipOf([{ name: "a", path: join(folderWith(), "gone") }]))).rejects.toThrow("ENOENT");
  await expect(buffer(zipOf([{ name: "../a", content: "" }]))).rejects.toThrow("invalid relative path");
});

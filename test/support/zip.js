import { buffer } from "node:stream/consumers";
import yauzl from "yauzl";
import { zipOf } from "../../src/files/zip.js";

/** A zip holding `files` ({name: content}). */
export function zipBuffer(files) {
  return buffer(zipOf(Object.entries(files).map(([name, content]) => ({ name, content }))));
}

/** Every file of a zip, as {name: Buffer}. */
export async function unzipBuffer(bytes) {
  const zip = await yauzl.fromBufferPromise(bytes);
  const files = [];
  for await (const entry of zip.eachEntry()) {
    files.push([entry.fileName, await buffer(await zip.openReadStreamPromise(entry))]);
  }
  return Object.fromEntries(files);
}

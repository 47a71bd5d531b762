import { createReadStream } from "node:fs";
import { addAbortSignal, PassThrough } from "node:stream";
import yazl from "yazl";

export type ZipEntry =
  { name: string; path: string } | { name: string; content: string | Buffer; executable?: boolean };

const FASTEST = 1;
const PLAIN_MODE = 0o100644;
const EXECUTABLE_MODE = 0o100755;

/** Streams a zip, reading one file at a time. Destroying the stream closes the file being read. */
export function zipOf(entries: readonly ZipEntry[]): NodeJS.ReadableStream {
  const zip = new yazl.ZipFile();
  const stream = zip.outputStream.pipe(new PassThrough());
  const closing = new AbortController();
  const fail = (error: Error): void => void stream.destroy(error);
  stream.once("close", () => closing.abort());
  zip.on("error", fail);

  try {
    for (const entry of entries) {
      const mode = "content" in entry && entry.executable ? EXECUTABLE_MODE : PLAIN_MODE;
      const options = { compressionLevel: FASTEST, mode };
      if ("content" in entry) zip.addBuffer(Buffer.from(entry.content), entry.name, options);
      else {
        zip.addReadStreamLazy(entry.name, options, (provide) => {
          provide(null, addAbortSignal(closing.signal, createReadStream(entry.path)).on("error", fail));
        });
      }
    }
    zip.end();
  } catch (error) {
    fail(error as Error);
  }
  return stream;
}

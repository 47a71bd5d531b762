import { EventEmitter, once } from "node:events";
import { createWriteStream } from "node:fs";
import { PassThrough } from "node:stream";
import { pipeline } from "node:stream/promises";
import yazl from "yazl";
import { CHUNK_BYTES } from "./tree.js";

/** Settles once the content has been read. Wait for that before adding the next. */
export type AddEntry = (
  name: string,
  content: Buffer | AsyncIterable<Buffer>,
  mode?: number,
) => Promise<void>;

const FASTEST = 1;
/** Setting up compression for less than this takes longer than all else that is done with the file. */
const WORTH_COMPRESSING = 2048;
const PRIVATE_MODE = 0o100600;

/** Writes and flushes a new, private zip of any number of entries, which `fill` chooses as it goes. */
export async function writeZip<Value>(
  file: string,
  fill: (add: AddEntry) => Promise<Value>,
  stop?: AbortSignal,
): Promise<Value> {
  const zip = new yazl.ZipFile() as yazl.ZipFile & { entries: unknown[] };
  const failure = new AbortController();
  const { signal } = failure;
  const output = createWriteStream(file, {
    flags: "wx",
    mode: 0o600,
    flush: true,
    highWaterMark: CHUNK_BYTES,
  });
  const writing = pipeline(zip.outputStream, output, { signal: stop }).catch((error) => failure.abort(error));
  const turns = new EventEmitter();
  const announce = (provide: unknown): void => void turns.emit("turn", provide);
  const written: unknown[] = [];

  const add: AddEntry = async (name, content, mode = PRIVATE_MODE) => {
    signal.throwIfAborted();
    const turn = once(turns, "turn", { signal });
    const isTiny = Buffer.isBuffer(content) && content.length < WORTH_COMPRESSING;
    zip.addReadStreamLazy(name, { compressionLevel: isTiny ? 0 : FASTEST, mode }, announce);
    const [provide] = await turn;
    // yazl looks through all its entries for each next one, so those that are done wait here until the end.
    written.push(...zip.entries.splice(0, zip.entries.length - 1));
    const body = new PassThrough();
    provide(null, body);
    if (Buffer.isBuffer(content)) body.end(content);
    else await pipeline(content, body, { signal });
  };

  try {
    const value = await fill(add);
    zip.entries = written.concat(zip.entries);
    zip.end();
    await writing;
    signal.throwIfAborted();
    return value;
  } catch (error) {
    const cause = signal.aborted ? signal.reason : error;
    output.destroy();
    await writing;
    throw cause;
  }
}

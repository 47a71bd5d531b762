import { createWriteStream } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { pipeline } from "node:stream/promises";
import { message } from "../rules/message.js";
import type { Terminal } from "./terminal.js";

/** An earlier file of that name is lost only to a whole new one. */
export async function writeWhole(file: string, stream: NodeJS.ReadableStream): Promise<void> {
  const draft = `${file}.${process.pid}.part`;
  try {
    await pipeline(stream, createWriteStream(draft));
    await rename(draft, file);
  } catch (error) {
    const failure = error as NodeJS.ErrnoException;
    throw failure.path === draft ? Object.assign(failure, { path: file }) : failure;
  } finally {
    await rm(draft, { force: true });
  }
}

/** Writes a file and says so; `-` is stdout. */
export async function writeOutput(
  { tell }: Terminal,
  file: string,
  stream: NodeJS.ReadableStream,
): Promise<void> {
  if (file === "-") {
    // A pipeline would fail when a reader such as `head` leaves early.
    for await (const chunk of stream) process.stdout.write(chunk);
    return;
  }
  await writeWhole(file, stream);
  tell(message("feed.wrote", { file }));
}

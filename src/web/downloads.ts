import { pipeline } from "node:stream/promises";
import type { Response } from "express";

/** A file to send: one on disk, or a stream. */
export type Download = { readonly name: string } & (
  | { readonly path: string }
  | { readonly stream: NodeJS.ReadableStream }
);

/** With `shown`, a file on disk opens in the browser, as plain text. */
export async function sendDownload(response: Response, download: Download, shown = false): Promise<void> {
  if (!shown) response.attachment(download.name);
  if ("path" in download) {
    // The data folder's own path may well have a part that starts with a dot.
    response.type("text/plain").sendFile(download.path, {
      dotfiles: "allow",
      cacheControl: false,
      lastModified: false,
      etag: false,
      // An input can be replaced under its name, so a resumed download could join two of them.
      acceptRanges: false,
    });
    return;
  }
  await pipeline(download.stream, response).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ERR_STREAM_PREMATURE_CLOSE") throw error;
  });
}

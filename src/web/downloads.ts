import { pipeline } from "node:stream/promises";
import type { Response, Router } from "express";
import type { FileOnDisk, StreamedFile } from "../files/named.js";
import type { RequestAt } from "./forms.js";

export type Download = FileOnDisk | StreamedFile;

export function downloadPage<Path extends string>(
  router: Router,
  path: Path,
  find: (request: RequestAt<Path>) => Download | Promise<Download>,
): void {
  router.get(path as string, async (request: RequestAt<Path>, response) =>
    sendDownload(response, await find(request)),
  );
}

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

import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterFile } from "./after-file.js";

/** A temporary folder holding `files` ({path: content}), removed when the test file ends. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "assay-test-"));
  afterFile(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

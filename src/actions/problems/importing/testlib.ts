import { randomUUID } from "node:crypto";
import { readFile, rename, writeFile } from "node:fs/promises";
import { isBinary, withoutBom } from "../../../files/text.js";
import type { NamedFile } from "../../../files/uploads.js";
import { type Actor, demand } from "../../../rules/accounts/access.js";
import { MIB } from "../../../rules/limits.js";
import { message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { audit } from "../../operations/audit.js";
import type { Site } from "../../site.js";

interface Testlib {
  readonly present: boolean;
  /** As the header states it. */
  readonly version?: string;
}

const MOST_BYTES = 2 * MIB;

export async function readTestlib(site: Site, actor: Actor): Promise<Testlib> {
  demand(actor, "instructor");
  const text = await readFile(site.imports.places.testlibFile, "latin1").catch(() => undefined);
  return { present: text !== undefined, version: text?.match(/^#define VERSION "([\w.-]{1,30})"/m)?.[1] };
}

/** Keeps the site's testlib.h. Problems that are already stored keep the copy that they were built with. */
export async function saveTestlib(site: Site, actor: Actor, files: readonly NamedFile[]): Promise<Testlib> {
  demand(actor, "instructor");
  const [file, other] = files;
  if (!file || other) throw new Refusal("invalid", "import.oneFile");
  if (file.bytes.length > MOST_BYTES)
    throw new Refusal("too_large", "site.error.tooLarge", { mib: MOST_BYTES / MIB });
  const header = withoutBom(file.bytes);
  // The usual mistakes are the web page that shows the file, and the zip that holds it.
  if (isBinary(header) || /^\s*(?:<|$)/.test(header.toString()))
    throw new Refusal("invalid", "import.testlib.notHeader", { name: file.name });

  const { testlibFile } = site.imports.places;
  const draft = `${testlibFile}.${randomUUID()}.draft`;
  await writeFile(draft, header, { flush: true });
  await rename(draft, testlibFile);
  site.db.transaction(() => audit(site, actor, message("import.audit.testlib")));
  return readTestlib(site, actor);
}

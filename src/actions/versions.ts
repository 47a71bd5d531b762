import type { Account } from "../rules/access.js";
import type { Message } from "../rules/message.js";
import { withEdits } from "../rules/test-edits.js";
import { testSourcesOf } from "../store/problems.js";
import { insertVersion, type Version, versionById } from "../store/versions.js";
import type { Site } from "./site.js";

export function fetchVersion(site: Site, id: number): Version {
  const version = site.versions.get(id) ?? versionById(site.db, id);
  site.versions.set(id, version);
  return version;
}

/** Makes the next version from the problem's stored package and edits. Call it inside their transaction. */
export function publishVersion(site: Site, author: Account, problemId: number, change: Message): Version {
  const { packageSpec, edits } = testSourcesOf(site.db, problemId);
  const spec = withEdits(packageSpec, edits);
  const id = insertVersion(site.db, { problemId, spec, change, authorId: author.id, now: site.now() });
  // Not through the cache: the transaction may yet roll back, and the id be used again.
  return versionById(site.db, id);
}

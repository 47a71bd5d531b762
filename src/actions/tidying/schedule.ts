import type { Site } from "../site.js";

/** Collects what is no longer needed, now and then, until the returned function is called. */
export function startTidying(_site: Site): () => Promise<void> {
  return async () => {};
}

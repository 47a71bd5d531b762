import { createHmac } from "node:crypto";
import { siteSecret } from "../../store/settings.js";
import type { Site } from "../site.js";

/** A seed that is always the same on this site, and that nobody can work out without its data folder. */
export function secretSeed(site: Site, label: string): number {
  return createHmac("sha256", siteSecret(site.db, "inputs")).update(label).digest().readUIntBE(0, 6);
}

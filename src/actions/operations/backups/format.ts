import { z } from "zod";
import {
  BLOBS_FOLDER,
  DATABASE_FILE,
  LANGUAGES_FILE,
  PACKAGES_FOLDER,
  TESTLIB_FILE,
} from "../../../resources/data-folder.js";
import type { Digest } from "../../../rules/problems/problem.js";

// A backup is a zip: the header, the files under names that a data folder takes, and the inventory.

/** Raise it with any change that an earlier release would misread. */
export const FORMAT = 1;
export const HEADER_FILE = "assay-backup.json";
export const INVENTORY_FILE = "assay-inventory.json";

/** What every format's header has. */
export const Origin = z.object({ format: z.int().positive(), release: z.string() });
export const Header = Origin.extend({ schema: z.int().positive(), createdAt: z.iso.datetime() });
export type Header = z.infer<typeof Header>;

export const Inventory = z.object({
  /** Of every file but the blobs, whose names are their digests. */
  sha256: z.record(z.string(), z.string()),
  /** How many blobs there are, sound or not. */
  blobs: z.int(),
  /** Blobs that the site itself had lost, or held damaged. */
  lost: z.array(z.string()),
});
export type Inventory = z.infer<typeof Inventory>;

/** A backup, as it was written or read. */
export interface Summary {
  readonly header: Header;
  readonly files: number;
  readonly lost: readonly Digest[];
}

export function summaryOf(header: Header, { sha256, blobs, lost }: Inventory): Summary {
  return { header, files: Object.keys(sha256).length + blobs, lost };
}

export function blobName(digest: Digest): string {
  return `${BLOBS_FOLDER}/${digest.slice(0, 2)}/${digest}`;
}

export function digestNamed(name: string): Digest | undefined {
  const digest = name.slice(-64);
  return /^[0-9a-f]{64}$/.test(digest) && name === blobName(digest) ? digest : undefined;
}

/** Whether a backup may hold a file of this name, besides blobs. No such name leads out of a data folder. */
export function isKeptName(name: string): boolean {
  const [top = "", ...rest] = name.split("/");
  if (rest.length === 0) return [DATABASE_FILE, LANGUAGES_FILE, TESTLIB_FILE].includes(top);
  return top === PACKAGES_FOLDER && rest.every((part) => !/^\.{0,2}$|[\\\0]/.test(part));
}

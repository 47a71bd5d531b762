export const MIB = 1024 * 1024;

/** What one request may carry. The pages, the docs and the refusals all quote these. */
export const LIMITS = {
  uploadBytes: 64 * MIB,
  pastedBytes: 16 * MIB,
  unpackedBytes: 256 * MIB,
  sourceBytes: 256 * 1024,
  /** In one program, which share `sourceBytes`. */
  sourceFiles: 50,
  files: 2000,
  generatedPerRequest: 100,
  pageSize: 1000,
} as const;

/** What one import may hold. Flags of `assay import` and `assay serve` change these. */
export interface ImportLimits {
  readonly archiveBytes: number;
  /** A file counts once more for each link to it, here and in `files`. */
  readonly unpackedBytes: number;
  readonly files: number;
}

export const IMPORT_LIMITS: ImportLimits = {
  archiveBytes: 2048 * MIB,
  unpackedBytes: 8192 * MIB,
  files: 50_000,
};

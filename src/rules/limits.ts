export const MIB = 1024 * 1024;

/** What one request may carry. The pages, the docs and the refusals all quote these. */
export const LIMITS = {
  uploadBytes: 64 * MIB,
  pastedBytes: 16 * MIB,
  unpackedBytes: 256 * MIB,
  sourceBytes: 256 * 1024,
  files: 2000,
  generatedPerRequest: 100,
  pageSize: 1000,
} as const;

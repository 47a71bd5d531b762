/** The SHA-256 of a file, in hex: its name in the blob store. */
export type Digest = string;

import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding.js";

/** Converts a file that starts with a byte order mark to UTF-8. Any other keeps its bytes: nothing is guessed. */
export function withoutBom(bytes: Buffer): Buffer {
  return getBOMEncoding(bytes) ? Buffer.from(legacyHookDecode(bytes)) : bytes;
}

/** Test data as it is stored: no byte order mark, LF line ends and a final newline. */
export function asTestData(bytes: Buffer): Buffer {
  // Latin-1 maps each byte to itself, so text in any encoding passes through unharmed.
  const text = withoutBom(bytes).toString("latin1").replace(/\r\n?/g, "\n");
  return Buffer.from(text === "" || text.endsWith("\n") ? text : `${text}\n`, "latin1");
}

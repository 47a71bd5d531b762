import { isUtf8 } from "node:buffer";
import type { RosterEncoding } from "../../rules/courses/roster.js";
import { fieldsIn } from "./headers.js";

const HEAD_BYTES = 4096;

/** Most bytes are valid in both GBK and Big5, but only the right one spells a header such as 姓名. */
export function encodingByHeader(bytes: Buffer): RosterEncoding | undefined {
  if (isUtf8(bytes)) return undefined;
  const [only, ...others] = (["gbk", "big5"] as const).filter((encoding) => {
    const words = new TextDecoder(encoding).decode(bytes.subarray(0, HEAD_BYTES)).match(/\p{sc=Han}{2,}/gu);
    return fieldsIn(words ?? []).size > 0;
  });
  return others.length === 0 ? only : undefined;
}

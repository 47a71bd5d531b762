import { TextDecoder } from "@exodus/bytes/encoding.js";
import { decodeXML } from "entities";
import { chunksWithoutBom } from "../../files/text.js";
import type { TreeFile } from "../../files/tree.js";
import { unsupported } from "../../packages/settings.js";

// The parser is fed one character per byte, so test data in any encoding passes through unharmed.
// Ampersands reach it as this character, which no byte gives: it expands no entity and minds no stray one.
const AMPERSAND = "\u0100";
const ENTITY = /&#?\w{1,10};/g;
const UNFINISHED_ENTITY = /&#?\w{0,10}$/;
const LONGEST_ENTITY = 13;

function decoderFor(head: Buffer, file: string): InstanceType<typeof TextDecoder> | undefined {
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)/.exec(head.toString("latin1", 0, 200))?.[1];
  if (!declared || /^utf/i.test(declared)) return undefined;
  try {
    return new TextDecoder(declared);
  } catch {
    throw unsupported(file, `encoding="${declared}"`);
  }
}

/** What the parser is fed, in pieces that never end within an entity. */
export async function* piecesToParse(file: TreeFile): AsyncGenerator<string> {
  let decoder: ReturnType<typeof decoderFor> | null = null;
  let held = "";
  for await (const chunk of chunksWithoutBom(await file.open())) {
    if (decoder === null) decoder = decoderFor(chunk, file.name);
    const bytes = decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk;
    const piece = held + bytes.toString("latin1");
    held = UNFINISHED_ENTITY.exec(piece.slice(-LONGEST_ENTITY))?.[0] ?? "";
    yield piece.slice(0, piece.length - held.length).replaceAll("&", AMPERSAND);
  }
}

export function bytesOfCdata(parsed: string): Buffer {
  return Buffer.from(parsed.replaceAll(AMPERSAND, "&"), "latin1");
}

/** Expands XML's own five entities and numeric references. */
export function bytesOfText(parsed: string): Buffer {
  const expanded = parsed
    .replaceAll(AMPERSAND, "&")
    .replace(ENTITY, (entity) => Buffer.from(decodeXML(entity)).toString("latin1"));
  return Buffer.from(expanded, "latin1");
}

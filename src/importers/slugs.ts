import { digestOf } from "../blobs/blobs.js";

const LONGEST_SLUG = 48;
/** Titles such as A+B and A*B differ in nothing else. */
const SIGNS: Readonly<Record<string, string>> = {
  "+": "plus",
  "*": "times",
  "/": "over",
  "^": "power",
  "%": "mod",
};

export function fingerprintOf(text: string): string {
  return digestOf(text).slice(0, 6);
}

/** Chinese becomes pinyin. Where a title is cut or lost, a fingerprint keeps it apart from others. */
export async function slugOf(title: string, kind = "problem"): Promise<string> {
  const { default: anyAscii } = await import("any-ascii");
  const slug = anyAscii(
    title
      .slice(0, 4 * LONGEST_SLUG)
      .normalize("NFKC")
      .replace(/\p{Script=Han}/gu, " $& "),
  )
    .replace(/c\+\+/gi, "cpp")
    .replace(/[+*/^%]/g, (sign) => ` ${SIGNS[sign]} `)
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^-|-$/g, "");
  if (slug && slug.length <= LONGEST_SLUG) return slug;
  return `${slug.slice(0, LONGEST_SLUG - 6).replace(/-[^-]*$/, "") || kind}-${fingerprintOf(title)}`;
}

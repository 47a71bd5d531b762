/** In characters. At four bytes each, a name and its extensions still fit a file system's 255. */
export const LONGEST_TEST_NAME = 60;

const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}<>:"/\\|?*]+/gu;
/** A leading dot hides a file, a leading hyphen reads as an option, and Windows drops a final dot or space. */
const LOOSE_ENDS = /^[\s.-]+|[\s.-]+$/g;
const WINDOWS_DEVICE = /^(?=(?:con|prn|aux|nul|(?:com|lpt)[\d¹²³]) *(?:\.|$))/i;

function cut(text: string, length: number): string {
  return [...text.slice(0, 2 * length)].slice(0, length).join("");
}

/** The nearest name that is safe as a file name on any system and as a part of a URL's path. */
function safeName(wanted: string): string {
  const plain = cut(wanted.trim(), 2 * LONGEST_TEST_NAME).replace(UNSAFE, "-");
  const short = cut(plain.normalize().replace(LOOSE_ENDS, ""), LONGEST_TEST_NAME).replace(LOOSE_ENDS, "");
  return cut(short.replace(WINDOWS_DEVICE, "test-"), LONGEST_TEST_NAME).replace(LOOSE_ENDS, "") || "added";
}

export function foldedName(name: string): string {
  return name.normalize().toLowerCase();
}

/** Gives out safe names that differ, by more than letter case, from `existing` and from each other. */
export function testNamer(existing: readonly { readonly name: string }[]): (wanted: string) => string {
  const taken = new Set(existing.map(({ name }) => foldedName(name)));
  return (wanted) => {
    const stem = safeName(wanted);
    let name = stem;
    for (let copy = 2; taken.has(foldedName(name)); copy++) {
      name = `${cut(stem, LONGEST_TEST_NAME - `-${copy}`.length)}-${copy}`;
    }
    taken.add(foldedName(name));
    return name;
  };
}

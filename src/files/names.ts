/** What file managers and archivers leave beside the real files. */
export const LITTER = /(?:^|\/)(?:__MACOSX\/|\._[^/]*$|(?:\.DS_Store|Thumbs\.db|desktop\.ini)$)/i;
export const LEAVES_FOLDER = /^\/|^[a-z]:\/|(?:^|\/)\.\.(?:\/|$)/i;
export const ARCHIVE_NAME = /\.(?:zip|rar|7z|tar|gz|tgz|bz2|xz)$/i;

/** How much of a file's start tells which archive it is. */
export const HEAD_BYTES = 264;

/** In hex. */
const SIGNATURES = {
  zip: /^504b(?:0304|0506|0708)/,
  RAR: /^526172211a07/,
  "7z": /^377abcaf271c/,
  gzip: /^1f8b08/,
  xz: /^fd377a585a00/,
  bzip2: /^425a683.314159265359/,
  zstd: /^28b52ffd/,
  tar: /^.{514}7573746172(?:00|202000)/,
};

export function archiveKindOf(head: Buffer): string | undefined {
  const hex = head.toString("hex", 0, HEAD_BYTES);
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(hex))?.[0];
}

/** Gives names that differ even where letter case does not count. */
export function distinctNames(): (name: string) => string {
  const taken = new Set<string>();
  return (name) => {
    let unique = name;
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++) unique = `${name}-${copy}`;
    taken.add(unique.toLowerCase());
    return unique;
  };
}

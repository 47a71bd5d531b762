/** Without case, accents or punctuation. A Chinese name is one word. */
function wordsOf(name: string | null): string[] {
  const plain = (name ?? "").normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return (
    plain
      .toLowerCase()
      .replace(/(?<=\p{sc=Han})\s+(?=\p{sc=Han})/gu, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** In any order of its words, and with or without middle names. */
export function isSameName(one: string | null, other: string | null): boolean {
  const [shorter = [], longer = []] = [wordsOf(one), wordsOf(other)].sort((a, b) => a.length - b.length);
  const enough = shorter.length >= Math.max(1, Math.min(2, longer.length));
  return enough && shorter.every((word) => longer.includes(word));
}

/** Whether one could be a correction of the other: two words begin alike, or they share a Chinese character. */
export function namesResemble(one: string | null, other: string | null): boolean {
  const piecesOf = (name: string | null): string[] =>
    wordsOf(name).flatMap((word) => word.match(/\p{sc=Han}/gu) ?? word.slice(0, 2));
  const others = piecesOf(other);
  return piecesOf(one).some((piece) => others.some((it) => it.startsWith(piece) || piece.startsWith(it)));
}

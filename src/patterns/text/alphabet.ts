/** A hyphen makes a range only within digits, capitals or small letters, so "+-*" is three signs. */
const RANGE = /\d-\d|[a-z]-[a-z]|[A-Z]-[A-Z]/g;
const RUN = /\d{4,}|[a-z]{4,}|[A-Z]{4,}/g;

/** The characters in the form of `StringType.alphabet`. */
export function alphabetOf(characters: Iterable<string>): string {
  return [...new Set(characters)].sort().join("");
}

export function readAlphabet(text: string): string {
  return alphabetOf(
    text.replace(RANGE, (range) => {
      const [first = 0, last = 0] = [range.charCodeAt(0), range.charCodeAt(2)].sort(
        (one, other) => one - other,
      );
      return String.fromCharCode(...Array.from({ length: last - first + 1 }, (_, step) => first + step));
    }),
  );
}

export function printAlphabet(alphabet: string): string {
  return alphabet.replace(RUN, (run) => {
    const stretches: string[] = [];
    for (const [index, character] of [...run].entries()) {
      const follows = run.charCodeAt(index) === run.charCodeAt(index - 1) + 1;
      stretches.push(follows ? stretches.pop() + character : character);
    }
    return stretches
      .map((stretch) => (stretch.length > 3 ? `${stretch[0]}-${stretch.at(-1)}` : stretch))
      .join("");
  });
}

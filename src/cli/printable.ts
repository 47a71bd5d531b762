const codeOf = (character: string, digits: number): string =>
  character.charCodeAt(0).toString(16).padStart(digits, "0");

/** Spells out control characters, so that text from a program or a server cannot steer the terminal. */
export function printable(text: string): string {
  return text.replaceAll("\r\n", "\n").replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${codeOf(control, 2)}`);
}

/** JSON itself escapes only the controls below the space, and terminals also obey those above the tilde. */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, undefined, 2).replace(/[\x7f-\x9f]/g, (control) => `\\u${codeOf(control, 4)}`);
}

export function indented(text: string): string {
  return text.trimEnd().replace(/^(?=.)/gm, "  ");
}

import { hash, randomBytes, randomInt } from "node:crypto";

export function newSecret(): string {
  return randomBytes(24).toString("hex");
}

/** What is stored of a random secret. It is too long to guess, so a quick hash is enough. */
export function hashOfSecret(secret: string): string {
  return hash("sha256", secret);
}

/** Without the characters that are misread from a blackboard. */
const CODE_CHARACTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/** Such as 7KQM-X2TD-9HRW: 59 random bits. */
export function newInviteCode(): string {
  const part = (): string =>
    Array.from({ length: 4 }, () => CODE_CHARACTERS[randomInt(CODE_CHARACTERS.length)]).join("");
  return [part(), part(), part()].join("-");
}

/** Letter case, width, spaces and dashes do not matter. */
export function hashOfCode(typed: string): string {
  return hashOfSecret(
    typed
      .normalize("NFKC")
      .toUpperCase()
      .replace(/[\s\p{Dash}]/gu, ""),
  );
}

export function inviteCodeMatches(typed: string, code: string): boolean {
  return hashOfCode(typed) === hashOfCode(code);
}

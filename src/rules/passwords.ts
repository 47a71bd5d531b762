import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import { Refusal } from "./refusal.js";

export const PASSWORD_LENGTH = { least: 8, most: 200 } as const;

interface Cost {
  readonly N: number;
  readonly r: number;
  readonly p: number;
}

/** 32 MiB a hash: dear to guess at, yet a whole class can sign in together on a small machine. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 1 };
const KEY_BYTES = 32;

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they write accents and full-width letters.
    scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

function hasLegalLength(password: string): boolean {
  const { least, most } = PASSWORD_LENGTH;
  return new RegExp(`^.{${least},${most}}$`, "u").test(password);
}

/** Refuses a password of the wrong length. The hash names its own cost, so the cost can be raised later. */
export async function hashPassword(password: string): Promise<string> {
  if (!hasLegalLength(password)) throw new Refusal("invalid", "account.error.password", PASSWORD_LENGTH);
  const salt = randomBytes(16).toString("hex");
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt, key.toString("hex")].join("$");
}

/** Takes as long without a hash as with one, so the time does not tell which accounts exist. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  if (!hasLegalLength(password)) return false;
  const [, N = COST.N, r = COST.r, p = COST.p, salt = "", key] = hash?.split("$") ?? [];
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, "hex"));
}

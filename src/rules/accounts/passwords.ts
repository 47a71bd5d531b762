import { randomBytes, type ScryptOptions, scrypt, timingSafeEqual } from "node:crypto";
import { promisify } from "node:util";
import { Refusal } from "../refusal.js";
import { newInviteCode } from "./secrets.js";

const PASSWORD_LENGTH = { least: 8, most: 200 } as const;

type Cost = Readonly<Record<"N" | "r" | "p", number>>;

/** 32 MiB a hash: dear to guess at, yet a whole class can sign in together on a small machine. */
const COST: Cost = { N: 2 ** 15, r: 8, p: 1 };
/** The cost makes up for what people choose. 59 random bits need little, and hundreds are made at once. */
const RANDOM_COST: Cost = { ...COST, N: 2 ** 10 };
const KEY_BYTES = 32;

const stretch = promisify<string, string, number, ScryptOptions, Buffer>(scrypt);

function derive(password: string, salt: string, cost: Cost): Promise<Buffer> {
  // Keyboards differ in how they write accents and full-width letters.
  return stretch(password.normalize("NFKC"), salt, KEY_BYTES, { ...cost, maxmem: 256 * cost.N * cost.r });
}

function hasLegalLength(password: string): boolean {
  const { least, most } = PASSWORD_LENGTH;
  return new RegExp(`^.{${least},${most}}$`, "u").test(password);
}

/** The hash names its own cost, so the cost can be raised later. */
async function hashAt(cost: Cost, password: string): Promise<string> {
  const salt = randomBytes(16).toString("hex");
  const key = await derive(password, salt, cost);
  return ["scrypt", cost.N, cost.r, cost.p, salt, key.toString("hex")].join("$");
}

/** Refuses a password of the wrong length. */
export async function hashPassword(password: string): Promise<string> {
  if (!hasLegalLength(password)) throw new Refusal("invalid", "account.error.password", PASSWORD_LENGTH);
  return hashAt(COST, password);
}

/** Such as 7kqm-x2td-9hrw. They are hashed in turn, which leaves the other threads to those who sign in. */
export async function newPasswords(count: number): Promise<{ password: string; passwordHash: string }[]> {
  const made = [];
  while (made.length < count) {
    const password = newInviteCode().toLowerCase();
    made.push({ password, passwordHash: await hashAt(RANDOM_COST, password) });
  }
  return made;
}

/** Takes as long without a hash as with one, so the time does not tell which accounts exist. */
export async function passwordMatches(password: string, hash: string | undefined): Promise<boolean> {
  if (!hasLegalLength(password)) return false;
  const [, N = COST.N, r = COST.r, p = COST.p, salt = "", key] = hash?.split("$") ?? [];
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return key !== undefined && timingSafeEqual(derived, Buffer.from(key, "hex"));
}

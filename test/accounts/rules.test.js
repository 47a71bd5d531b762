import { scryptSync } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashPassword, passwordMatches } from "../../src/rules/accounts/passwords.js";
import { signInWaitMs } from "../../src/rules/accounts/sign-in-wait.js";
import { checkedUsername, isUsername, usernameKey } from "../../src/rules/accounts/usernames.js";

test.each([
  ["00123", "00123"],
  [" 學生一\u3000", "學生一"],
  ["Ｓ００１", "S001"],
  ["e\u0301le\u0300ve", "élève"],
  ["छात्र", "छात्र"],
  ["__proto__", "__proto__"],
  ["𠀀".repeat(40), "𠀀".repeat(40)],
])("the username %s is stored as %s", (typed, stored) => {
  expect(checkedUsername(typed)).toBe(stored);
});

test.each([
  "",
  ".",
  "..",
  "．．",
  "a b",
  "a/b",
  "<b>",
  "a\u200b",
  "a\u3164",
  "a\ufe0f",
  "\u0301a",
  "a".repeat(41),
])("%j is no username", (typed) => {
  expect(() => checkedUsername(typed)).toThrow("account.error.username");
});

test("a stored username keeps its key and survives a path", () => {
  const names = fc.string({ unit: "grapheme", minLength: 1, maxLength: 3 }).filter(isUsername);
  fc.assert(
    fc.property(names, (typed) => {
      const stored = checkedUsername(typed);
      const { pathname } = new URL(`http://localhost/users/${encodeURIComponent(stored)}`);
      expect(decodeURIComponent(pathname)).toBe(`/users/${stored}`);
      expect(usernameKey(stored)).toBe(usernameKey(typed));
    }),
  );
});

test("a hash is salted and matches only its password, however the accents were typed", async () => {
  const hash = await hashPassword("café au lait");
  expect(await hashPassword("café au lait")).not.toBe(hash);
  expect(await passwordMatches("cafe\u0301 au lait", hash)).toBe(true);
  expect(await passwordMatches("Café au lait", hash)).toBe(false);
  expect(await passwordMatches("café au lait", undefined)).toBe(false);
});

test("a hash of another cost still matches", async () => {
  const key = scryptSync("old password", "salt", 32, { N: 1024, r: 4, p: 2 }).toString("hex");
  expect(await passwordMatches("old password", `scrypt$1024$4$2$salt$${key}`)).toBe(true);
});

test("a password has 8 to 200 characters", async () => {
  for (const password of ["x".repeat(8), "𠀀".repeat(200)])
    expect(await hashPassword(password)).toMatch(/^scrypt/);
  for (const password of ["𠀀".repeat(7), "x".repeat(201), "two lines\nof text"]) {
    await expect(hashPassword(password)).rejects.toThrow("account.error.password");
  }
});

test("the wait starts at the fifth failure and doubles up to a quarter of an hour", () => {
  expect([4, 5, 6, 12, 13, 5000].map(signInWaitMs)).toEqual([0, 5000, 10_000, 640_000, 900_000, 900_000]);
});

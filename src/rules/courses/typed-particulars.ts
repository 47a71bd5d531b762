import { message } from "../message.js";
import { Refusal } from "../refusal.js";
import type { Particulars } from "./course.js";

export const PARTICULARS = ["realName", "studentNumber", "email", "section"] as const;
const LONGEST_PARTICULAR = 200;

/** Without letter case, width and spaces. Leading zeros count. */
export function comparable(typed: string | null): string {
  return (typed ?? "").normalize("NFKC").replace(/\s/g, "").toLowerCase();
}

/** Two student numbers with the same key are one number: a spreadsheet drops leading zeros, and so do people. */
export function numberKey(number: string | null): string {
  return comparable(number).replace(/^0+(?=.)/, "");
}

/** As typed into a form. What is left out stays out, and what is blank becomes null. */
export function checkedParticulars(typed: Partial<Particulars>): Partial<Particulars> {
  const checked: Partial<Record<keyof Particulars, string | null>> = {};
  for (const name of PARTICULARS) {
    if (typed[name] === undefined) continue;
    const text = (typed[name] ?? "")
      .normalize(name === "realName" ? "NFC" : "NFKC")
      .replace(/[\s\p{Cc}]+/gu, " ")
      .trim();
    if (text.length > LONGEST_PARTICULAR) {
      const field = message(`courseSetup.field.${name}`);
      throw new Refusal("invalid", "courseSetup.error.long", { field, most: LONGEST_PARTICULAR });
    }
    checked[name] = text || null;
  }
  if (checked.email && !/^[^\s@]+@[^\s@]+$/.test(checked.email))
    throw new Refusal("invalid", "courseSetup.error.email");
  return checked;
}

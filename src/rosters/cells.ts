import { stripVTControlCharacters } from "node:util";
import { ROSTER_LIMITS } from "../rules/courses/roster.js";

/** Rows as a spreadsheet numbers them, so empty ones are kept. */
export type Table = readonly (readonly string[])[];

/** Without padding, invisible marks, full-width letters and digits, or what made Excel keep it as text. */
export function tidyCell(raw: string): string {
  return stripVTControlCharacters(raw)
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, ROSTER_LIMITS.cellLength + 1)
    .replace(/[０-９Ａ-Ｚａ-ｚ]|\p{sc=Latin}\p{M}+/gu, (letter) => letter.normalize("NFKC"))
    .replace(/^="(.*)"$|^['’](?=[\d=+@-]|[A-Za-z]+\d)/, "$1")
    .trim();
}

/** A name of two characters is often spaced out to the width of three. */
export function fullName(whole: string, last: string, first: string): string {
  const familyFirst = /^[\p{sc=Han} ]+$/u.test(last + first);
  const name = whole || (familyFirst ? last + first : `${first} ${last}`).trim();
  return name.replace(/(?<=\p{sc=Han}) (?=\p{sc=Han})/gu, "");
}

/** Undoes what a number format adds: 1,234,567 and 1234567.0. */
export function plainNumber(cell: string): string {
  const number = cell.normalize("NFKC").replace(/^(\d+)\.0{1,2}$/, "$1");
  return /^\d{1,3}(,\d{3})+$/.test(number) ? number.replaceAll(",", "") : number;
}

/** Such as 2.02E+11, whose other digits are gone. */
export function isRounded(cell: string): boolean {
  return /^\d([.,]\d+E\+?|E\+)\d+$/i.test(cell);
}

export function isEmail(cell: string): boolean {
  return /^[^\s@]+@[^\s@]+$/.test(cell);
}

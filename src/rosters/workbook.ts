import { buffer } from "node:stream/consumers";
import { textOf } from "../files/tree.js";
import { listZip } from "../files/unzip.js";
import { zipOf } from "../files/zip.js";
import { ROSTER_LIMITS, tooLargeRoster } from "../rules/courses/roster.js";
import { Refusal } from "../rules/refusal.js";
import type { Table } from "./cells.js";

export interface Sheet {
  readonly name: string;
  readonly table: Table;
}

const NEEDED_PART = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?[^/]+\.xml)$/;
const MOST_SHEETS = 50;
/** The library fills the whole rectangle that a sheet's cells span. */
const MOST_CELLS = 4_000_000;
/** Excel keeps no more of a number. */
const EXACT_DIGITS = 15;

const attribute = (tag: string, name: string): string | undefined =>
  new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];

/** For each cell style, the width of its format if that is like `00000`, and otherwise 0. */
function paddedWidths(styles: string): number[] {
  const formats = new Map(
    (styles.match(/<(\w+:)?numFmt\s[^<>]*>/g) ?? []).map((tag) => [
      attribute(tag, "numFmtId"),
      /^0{2,40}(?=$|[_;])/.exec(attribute(tag, "formatCode") ?? "")?.[0].length,
    ]),
  );
  const cellStyles = styles.split(/<\/?(?:\w+:)?cellXfs\b/)[1]?.match(/<(\w+:)?xf\b[^<>]*>/g) ?? [];
  return cellStyles.map((tag) => formats.get(attribute(tag, "numFmtId")) ?? 0);
}

/** The library ignores number formats, so a number that is shown with leading zeros is turned into that text. */
function withZeros(sheet: string, widths: readonly number[]): string {
  return sheet.replace(/(<(?:\w+:)?c\s[^<>]*)>(<(?:\w+:)?v>)(\d+)(?=<)/g, (cell, tag, open, digits) => {
    const width = widths[Number(attribute(tag, "s"))];
    if (!width || (attribute(tag, "t") ?? "n") !== "n" || digits.length > EXACT_DIGITS) return cell;
    return `${tag.replace(' t="n"', "")} t="str">${open}${digits.padStart(width, "0")}`;
  });
}

/** Formatting alone can reach the last of a million rows. */
function withoutEmptyCells(sheet: string): string {
  return sheet.replace(/<(\w+:)?(c|row)\s[^<>]*\/>/g, "").replace(/<(\w+:)?row\s[^<>]*><\/(\w+:)?row>/g, "");
}

function checkExtent(xml: string): void {
  const sheets = xml.match(/<(\w+:)?sheet\s/g)?.length ?? 0;
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of xml.matchAll(/(?<!xmlns)[\s:"']r\s*=\s*["']([A-Z]*)([^"']*)/g)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  const fits = rows <= ROSTER_LIMITS.rows && columns <= ROSTER_LIMITS.columns && sheets <= MOST_SHEETS;
  if (!fits || rows * columns * sheets > MOST_CELLS) throw tooLargeRoster();
}

/** The library unpacks without limits, so it is given a zip of parts that were unpacked within ours. */
async function checkedWorkbook(bytes: Buffer): Promise<Buffer> {
  const files = (await listZip("xlsx", bytes)).filter(({ name }) => NEEDED_PART.test(name));
  if (files.reduce((sum, { size }) => sum + size, 0) > ROSTER_LIMITS.unpackedBytes) throw tooLargeRoster();
  const styles = files.find(({ name }) => name === "xl/styles.xml");
  const widths = paddedWidths(styles ? await textOf(styles) : "");
  const parts = [];
  for (const file of files)
    parts.push({ name: file.name, content: withZeros(withoutEmptyCells(await textOf(file)), widths) });
  checkExtent(parts.map(({ content }) => content).join(""));
  return buffer(zipOf(parts));
}

function numberAsText(stored: string): string {
  const number = Number(stored);
  return number < 10 ** EXACT_DIGITS ? String(number) : number.toExponential().toUpperCase();
}

export async function sheetsOf(bytes: Buffer): Promise<Sheet[]> {
  const { default: readWorkbook } = await import("read-excel-file/node");
  try {
    const sheets = await readWorkbook(await checkedWorkbook(bytes), { parseNumber: numberAsText });
    const asText = (cell: unknown): string =>
      cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? "");
    return sheets.map(({ sheet, data }) => ({ name: sheet, table: data.map((row) => row.map(asText)) }));
  } catch (error) {
    if (error instanceof Refusal && error.code === "too_large") throw error;
    throw new Refusal("invalid", "roster.error.notTable");
  }
}

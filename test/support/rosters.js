import { zipBuffer } from "./zip.js";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";

/** "學號,姓名\n00123,王小明\n" in Big5, and its Simplified twin in GBK. */
export const BIG5 = Buffer.from("bec7b8b92ca96da6570a30303132332ca4fda470a9fa0a", "hex");
export const GBK = Buffer.from("d1a7bac52cd0d5c3fb0a30303132332ccdf5d0a1c3f70a", "hex");

/** A text, a number, or {padded: number}, which has the format 00000. */
function cellXml(cell, at) {
  if (cell === "") return `<c r="${at}" s="0"/>`;
  if (typeof cell === "string") return `<c r="${at}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return cell.padded ? `<c r="${at}" s="1"><v>${cell.padded}</v></c>` : `<c r="${at}"><v>${cell}</v></c>`;
}

function rowXml(cells, index) {
  const xml = cells.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (index + 1)));
  return `<row r="${index + 1}">${xml.join("")}</row>`;
}

/** An .xlsx whose sheets are each a list of rows, or the XML of those. */
export function workbook(...sheets) {
  const each = (xmlOf) => sheets.map((_, index) => xmlOf(index + 1)).join("");
  const parts = sheets.map((rows, index) => [
    `xl/worksheets/sheet${index + 1}.xml`,
    `<worksheet ${MAIN}><sheetData>${typeof rows === "string" ? rows : rows.map(rowXml).join("")}</sheetData></worksheet>`,
  ]);
  return zipBuffer({
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${each((n) => `<sheet name="Sheet${n}" sheetId="${n}" r:id="rId${n}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((n) => `<Relationship Id="rId${n}" Type="${RELATIONS}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="styles" Type="${RELATIONS}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="164" formatCode="00000"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/></cellXfs></styleSheet>`,
    ...Object.fromEntries(parts),
  });
}

import { ROSTER_LIMITS, type RosterChoices, tooLargeRoster } from "../rules/courses/roster.js";
import { type Message, message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import { tidyCell } from "./cells.js";
import { decodeRoster, tableOfText } from "./delimited.js";
import { type Entries, entriesOf } from "./entries.js";
import { layoutOf, type RosterLayout } from "./layout.js";
import { type Sheet, sheetsOf } from "./workbook.js";

export interface Roster extends Entries {
  readonly layout: RosterLayout;
  readonly notes: readonly Message[];
}

const ZIP = "504b0304";
/** Also a workbook with a password. */
const OLD_EXCEL = "d0cf11e0";

async function sheetsIn(source: Buffer | string, choices: RosterChoices): Promise<Sheet[]> {
  if (Buffer.byteLength(source) > ROSTER_LIMITS.bytes) throw tooLargeRoster();
  if (typeof source === "string") return [{ name: "", table: tableOfText(source) }];
  const signature = source.toString("hex", 0, 4);
  if (signature === ZIP) return sheetsOf(source);
  // School systems also name a web page .xls.
  if (
    signature === OLD_EXCEL ||
    /^\W*<(!doctype|html|table|meta|\?xml)/i.test(source.toString("utf8", 0, 99))
  )
    throw new Refusal("invalid", "roster.error.oldExcel");
  return sheetsIn(decodeRoster(source, choices.encoding), choices);
}

/** Reads a file or a pasted table. Refuses what is no table; what is wrong within one is in `faults`. */
export async function readRoster(source: Buffer | string, choices: RosterChoices = {}): Promise<Roster> {
  const sheets = (await sheetsIn(source, choices))
    .map(({ name, table }) => ({
      name,
      table: table.map((cells) => cells.map((cell) => cell && tidyCell(cell))),
    }))
    .filter(({ table }) => table.some((cells) => cells.some(Boolean)))
    .map((sheet) => ({ ...sheet, layout: layoutOf(sheet.table, choices) }));
  const sheet = sheets.find(({ layout }) => layout.faults.length === 0) ?? sheets[0];
  if (!sheet) throw new Refusal("invalid", "roster.error.empty");
  const { name, table, layout } = sheet;
  const notes = sheets.length > 1 ? [message("roster.note.oneSheet", { name })] : [];
  if (layout.faults.length > 0)
    return { layout, notes, entries: [], skipped: [], faults: layout.faults.map((reason) => ({ reason })) };
  const found = entriesOf(table, layout);
  if (found.entries.length > ROSTER_LIMITS.students) throw tooLargeRoster();
  if (found.entries.length + found.faults.length === 0)
    found.faults.push({ reason: message("roster.error.empty") });
  return { ...found, layout, notes };
}

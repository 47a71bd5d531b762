import type { Request } from "express";
import type { RosterLayout } from "../../../rosters/layout.js";
import {
  ROSTER_ENCODINGS,
  ROSTER_FIELDS,
  ROSTER_LIMITS,
  type RosterChoices,
} from "../../../rules/courses/roster.js";
import type { RosterAnswers } from "../../../rules/courses/roster-answers.js";
import type { RosterReport } from "../../../rules/courses/roster-plan.js";
import { letterAt } from "../../../rules/letters.js";
import { uploadedFiles } from "../../bodies.js";
import { field, fieldList, fields } from "../../forms.js";

interface RosterForm extends RosterChoices {
  readonly file?: { readonly name: string; readonly bytes: Buffer };
  readonly text: string;
}

const LONGEST_LABEL = 24;

/** The page carries a file from one preview to the next, so the site keeps no copy of it. */
export function rosterForm(request: Request): RosterForm {
  const text = field(request, "text");
  const [upload] = uploadedFiles(request);
  // Choices made for another file would misread this one.
  if (upload) return { file: upload, text };
  const kept = field(request, "_file");
  const headerRow = field(request, "headerRow");
  return {
    file: kept ? { name: field(request, "_fileName"), bytes: Buffer.from(kept, "base64") } : undefined,
    text,
    encoding: ROSTER_ENCODINGS.find((encoding) => encoding === field(request, "encoding")),
    headerRow: /^\d+$/.test(headerRow) ? Number(headerRow) : undefined,
    columns: fields(request, ...ROSTER_FIELDS),
  };
}

/** Ticks count only for the questions that they were put beside: in a changed roster, a row may be someone else. */
export function postedAnswers(request: Request, preview: () => RosterReport): RosterAnswers {
  const asked = field(request, "_asked");
  const report = asked ? preview() : undefined;
  if (report?.digest !== asked) return {};
  if (field(request, "_all")) return { same: "all" };
  const ticked = new Set(fieldList(request, "same").map(Number));
  const rows = report.matches.map(({ row }) => row);
  return { same: rows.filter((row) => ticked.has(row)), different: rows.filter((row) => !ticked.has(row)) };
}

function mappingView({ columns }: RosterForm, layout: RosterLayout): object[] {
  const options = layout.labels.map((label, index) => ({
    value: String(index + 1),
    label: `${letterAt(index)}${label && ": "}${[...label].slice(0, LONGEST_LABEL).join("")}`,
  }));
  return ROSTER_FIELDS.map((name) => ({
    name,
    options,
    chosen: columns?.[name],
    found: columns?.[name] ? undefined : options[layout.columns[name] ?? -1]?.label,
  }));
}

export function rosterFormView(form: RosterForm, layout?: RosterLayout): object {
  const { file } = form;
  const keeps = file && file.bytes.length > 0 && file.bytes.length <= ROSTER_LIMITS.bytes;
  return {
    ...form,
    file: keeps && { name: file.name, content: file.bytes.toString("base64") },
    encodings: ROSTER_ENCODINGS,
    limits: ROSTER_LIMITS,
    mapping: layout && mappingView(form, layout),
    foundHeaderRow: layout?.headerRow,
    needsMapping: Boolean(layout?.faults.length),
  };
}

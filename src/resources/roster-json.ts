import { z } from "zod";
import { type ActivationSlip, ROSTER_OUTCOMES, type RosterReport } from "../rules/courses/roster-plan.js";
import type { Say } from "./catalogue.js";

const text = z.string().nullable();
const person = z.object({ username: z.string(), name: text });

export const slipSchema = person.extend({ code: z.string(), expiresAt: z.iso.datetime() });

export const rosterSchema = z.object({
  imported: z.boolean(),
  students: z.array(
    person.extend({
      row: z.number(),
      studentNumber: text,
      email: text,
      section: text,
      canvasId: text,
      login: text,
      outcome: z.enum(ROSTER_OUTCOMES).describe("`enrol` is for an account that the site already had."),
      notes: z.array(z.string()),
      code: z.string().optional().describe("A new account's activation code, given only this once."),
      expiresAt: z.iso.datetime().optional(),
    }),
  ),
  matches: z
    .array(
      z.object({
        row: z.number(),
        name: z.string(),
        username: z.string().describe("The account's."),
        known: z.array(z.string()).describe("As much of the account as the caller may know."),
        same: z.boolean().describe("Whether the row is taken to be its owner."),
      }),
    )
    .describe("Rows that may be the owner of an account. Answer with `same` and `different`."),
  refused: z.array(
    z.object({ row: z.number().optional(), column: z.string().optional(), reason: z.string() }),
  ),
  skipped: z.array(z.object({ row: z.number(), text: z.string() })).describe("Totals, notes and the like."),
  missing: z.array(person).describe("Enrolled students whom the roster does not list. They stay."),
  notes: z.array(z.string()),
});

export function slipJson(slip: ActivationSlip): z.input<typeof slipSchema> {
  return { ...slip, expiresAt: new Date(slip.expiresAt).toISOString() };
}

export function rosterJson(report: RosterReport, say: Say): z.input<typeof rosterSchema> {
  const slips = new Map(report.slips.map((slip) => [slip.username, slipJson(slip)]));
  return rosterSchema.parse({
    ...report,
    students: report.students.map((student) => ({
      ...student,
      ...slips.get(student.username),
      name: student.realName,
      notes: student.notes.map((note) => say(note)),
    })),
    matches: report.matches.map((match) => ({ ...match, known: match.known.map((fact) => say(fact)) })),
    refused: report.faults.map((fault) => ({ ...fault, reason: say(fault.reason) })),
    missing: report.missing.map(({ username, realName }) => ({ username, name: realName })),
    notes: report.notes.map((note) => say(note)),
  });
}

// The fields that standings depend on, in every version since 2020-03. Those named `assay_` are our own.

import { z } from "zod";
import { SCORINGS } from "../rules/contests/formats/index.js";
import { MINUTE_MS } from "../rules/durations.js";
import { VERDICTS } from "../rules/judging/verdict.js";
import { instant, span } from "./times.js";

export const id = z.union([z.string().min(1).max(200), z.int().transform(String)]);
const name = z
  .string()
  .transform((text) => [...text.trim().slice(0, 400)].slice(0, 200).join(""))
  .nullish();
const flag = z.boolean().nullish();
const length = span.pipe(z.number().min(0));
const points = z.number().min(0).max(1e9);
const penaltyMinutes = z
  .union([z.number(), length.transform((ms) => ms / MINUTE_MS)])
  .pipe(z.int().min(0).max(1e6));

export const OBJECTS = {
  contest: z.object({
    name,
    formal_name: name,
    start_time: instant.nullish(),
    duration: span.pipe(z.number().positive()),
    scoreboard_freeze_duration: length.nullish(),
    scoreboard_type: name,
    penalty_time: penaltyMinutes.nullish(),
    assay_scoring: z.enum(SCORINGS).nullish(),
    assay_duration: span.pipe(z.number().positive()).nullish(),
  }),
  state: z.object({
    started: instant.nullish(),
    frozen: z.unknown().optional(),
    thawed: z.unknown().optional(),
  }),
  "judgement-types": z.object({ id, solved: z.boolean(), penalty: flag }),
  problems: z.object({ id, label: name, name, ordinal: z.number().nullish() }),
  groups: z.object({ id, hidden: flag }),
  organizations: z.object({ id, name, formal_name: name }),
  teams: z.object({
    id,
    name,
    display_name: name,
    organization_id: id.or(z.literal("")).nullish(),
    group_ids: z.array(id).nullish(),
    hidden: flag,
    assay_guest: flag,
    assay_extra_time: length.nullish(),
  }),
  submissions: z.object({ id, team_id: id.nullish(), problem_id: id, language_id: name, contest_time: span }),
  judgements: z.object({
    id,
    submission_id: id,
    judgement_type_id: id.nullish(),
    current: flag,
    start_time: instant.nullish(),
    score: points.nullish(),
    assay_verdict: z.enum(VERDICTS).nullish(),
    assay_score: points.nullish(),
    assay_group_scores: z.record(z.string(), points).nullish(),
  }),
};

export type Kind = keyof typeof OBJECTS;

/** An object as the feed last gave it, and where. */
export type FeedObject<K extends Kind> = z.output<(typeof OBJECTS)[K]> & { readonly line: number };

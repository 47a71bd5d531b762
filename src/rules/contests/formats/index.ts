import { icpc } from "./icpc.js";
import { ioi } from "./ioi.js";
import { oi } from "./oi.js";

/** Contests store these names. Each has its words in the catalogues' `scoring.yaml`. */
export const FORMATS = { icpc, ioi, oi } as const;

export type Scoring = keyof typeof FORMATS;
export const SCORINGS = Object.keys(FORMATS) as [Scoring, ...Scoring[]];

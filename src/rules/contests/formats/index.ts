import type { Scoring } from "../contest.js";
import type { Format } from "./format.js";
import { icpc } from "./icpc.js";
import { ioi } from "./ioi.js";
import { oi } from "./oi.js";

export const FORMATS: Readonly<Record<Scoring, Format>> = { icpc, ioi, oi };

import { z } from "zod";
import type { Document } from "./problem.js";

const MOST_SHAPES = 3000;
const FARTHEST = 5000;

/** In CSS pixels at full size; y grows downwards. */
const coordinate = z.number().min(-FARTHEST).max(FARTHEST);
const extent = z.number().positive().max(FARTHEST);
const point = z.tuple([coordinate, coordinate]).readonly();
const writing = z.string().max(80);
const words = z.union([
  z.string().min(1).max(50_000),
  z.record(z.string().regex(/^[a-z]{2}(-\w+)*$/), z.string().min(1).max(50_000)).readonly(),
]);

const areaRole = z.enum(["plain", "reached", "chosen", "special", "missing", "goal", "groupA", "groupB"]);
const arrowRole = z.enum(["step", "leap", "aside", "link", "guide"]);
const labelRole = z.enum(["note", "strong"]);

const area = { role: areaRole, at: point, text: writing.optional() };
const shape = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("box"), ...area, width: extent, height: extent }),
  z.object({ kind: z.literal("circle"), ...area, radius: extent }),
  z.object({
    kind: z.literal("arrow"),
    role: arrowRole,
    from: point,
    to: point,
    /** How far its middle lies to the left of the straight way. */
    bend: coordinate.default(0),
    /** The room left free at each end. */
    clear: coordinate.default(0),
  }),
  z.object({ kind: z.literal("label"), role: labelRole, at: point, text: writing }),
]);

const legendEntry = z.union([
  z.object({ kind: z.enum(["box", "circle"]), role: areaRole, text: words }),
  z.object({ kind: z.literal("arrow"), role: arrowRole, text: words }),
]);

const picture = z.object({
  /** Later ones lie on top. */
  shapes: z.array(shape).min(1).max(MOST_SHAPES),
  caption: words,
  legend: z.array(legendEntry).max(12),
  /** All that the picture shows, the solution included, for those who cannot see it. */
  description: words,
});

/** What a module may return: data alone, so that it can put no markup on a page. */
export const drawingSchema = z.object({
  /** How many cases the input holds, drawn or not. */
  cases: z.int().positive(),
  pictures: z
    .array(picture.extend({ number: z.int().positive() }))
    .min(1)
    .max(10),
});

export type Drawing = z.output<typeof drawingSchema>;
export type CheckedShape = z.output<typeof shape>;
export type Shape = z.input<typeof shape>;
export type Picture = z.input<typeof picture>;
export type Point = z.input<typeof point>;
export type AreaRole = z.input<typeof areaRole>;
export type ArrowRole = z.input<typeof arrowRole>;
export type LabelRole = z.input<typeof labelRole>;
export type LegendEntry = z.input<typeof legendEntry>;

export interface IllustratedDocument extends Document {
  /** The drawing of each input file that the text shows, by relative path. */
  readonly figures?: Readonly<Record<string, Drawing | undefined>>;
}

/** A line that shows an input as a figure. It captures the caption and the file. */
export const FIGURE_LINE = /^ {0,3}!\[(.*)\]\((?:\.\/)?([^()\n]+\.in)\)[ \t]*$/gm;

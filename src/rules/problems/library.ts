import { z } from "zod";
import { DIFFICULTY } from "./difficulty.js";
import { STATES } from "./states.js";

export const PROGRESS = ["untried", "tried", "solved"] as const;
export type Progress = (typeof PROGRESS)[number];

export const SORT_KEYS = ["number", "title", "difficulty", "solved", "slug"] as const;
export type SortKey = (typeof SORT_KEYS)[number];
/** A minus turns it round. */
export type Sort = SortKey | `-${SortKey}`;
export const SORTS = SORT_KEYS.flatMap((key): Sort[] => [key, `-${key}`]);

export function keyOfSort(sort: Sort): SortKey {
  return sort.replace("-", "") as SortKey;
}

export const problemQuery = z.object({
  search: z.string().optional().describe("A number, or words of the slug, title, tags, source or statement."),
  tag: z
    .union([z.string(), z.array(z.string())])
    .optional()
    .describe("Repeat it for problems that have several."),
  source: z.string().optional().describe("Part of the source."),
  difficulty: z.coerce.number().int().min(DIFFICULTY.least).max(DIFFICULTY.most).optional(),
  progress: z.enum(PROGRESS).optional(),
  state: z.enum(STATES).optional().describe("For staff. Without it, all but the archived."),
  sort: z.enum(SORTS).optional().describe("A minus turns it round. By default, by best match or by slug."),
});

export type ProblemFilter = Readonly<z.output<typeof problemQuery>>;

/** Letter case and the width of characters do not count. */
export function searchable(text: string): string {
  return text.normalize("NFKC").toLowerCase();
}

/** Keeps the order of equals, and puts the rows without a value last. Values are few, so only they are compared. */
export function sortedByValue<Row>(
  rows: readonly Row[],
  valueIn: (row: Row) => number | undefined,
  descending: boolean,
): Row[] {
  const groups = new Map<number, Row[]>();
  for (const row of rows) {
    const value = valueIn(row);
    const place = value === undefined ? Number.POSITIVE_INFINITY : descending ? -value : value;
    const group = groups.get(place);
    if (group) group.push(row);
    else groups.set(place, [row]);
  }
  const places = [...groups.keys()].sort((one, other) => one - other);
  return ([] as Row[]).concat(...places.map((place) => groups.get(place) ?? []));
}

import type { Request, Router } from "express";
import { type EditedProblem, readDraft } from "../../../../actions/problems/authoring/draft.js";
import { saveGroups } from "../../../../actions/problems/authoring/judging.js";
import { revisionOf } from "../../../../actions/revisions.js";
import type { Site } from "../../../../actions/site.js";
import { message } from "../../../../rules/message.js";
import { AGGREGATIONS, type GroupRow, groupRowsOf } from "../../../../rules/problems/authoring/groups.js";
import {
  makesInputs,
  personalSizeOf,
  withChosenPlans,
} from "../../../../rules/problems/authoring/personal.js";
import { kindOf } from "../../../../rules/problems/kinds/index.js";
import { unlimitedGroup } from "../../../../rules/problems/tests/unlimited-group.js";
import { field } from "../../../forms.js";
import { revisionFor } from "../../../revisions.js";
import { editorPage, numberField, optionalNumber } from "./editor.js";

const SPARE_ROWS = 2;
const COLUMNS = [
  "was",
  "order",
  "name",
  "score",
  "label",
  "aggregation",
  "requires",
  "personalSize",
  "remove",
] as const;
type TypedRow = Record<(typeof COLUMNS)[number], string>;

/** The fields of row 3 are `name.3`, `score.3` and so on. */
function typedRows(request: Request): TypedRow[] {
  const rows: TypedRow[] = [];
  while (request.body?.[`name.${rows.length}`] !== undefined) {
    const entries = COLUMNS.map((column) => [column, field(request, `${column}.${rows.length}`).trim()]);
    rows.push(Object.fromEntries(entries));
  }
  return rows;
}

function wantedRows(request: Request, { spec }: EditedProblem): GroupRow[] {
  const rows = typedRows(request).flatMap((row, index) => {
    if (row.remove || !(row.name || row.was || row.score || row.label)) return [];
    const label = spec.groups.find(({ name }) => name === row.was)?.label;
    return {
      order: optionalNumber(request, `order.${index}`) ?? index + 1,
      name: row.name,
      was: row.was || undefined,
      score: numberField(request, `score.${index}`),
      // A label in several languages is shown in one, and keeps the others unless it is changed.
      label: label && request.say(label) === row.label ? label : row.label,
      aggregation: AGGREGATIONS.find((kind) => kind === row.aggregation) ?? "all",
      requires: row.requires.split(/\s*[,;，、；]\s*/).filter(Boolean),
      personalSize: optionalNumber(request, `personalSize.${index}`),
      unlimited: field(request, "unlimited") === String(index),
    };
  });
  // Of two with one number, the later was given it in order to move up.
  return rows.reverse().sort((one, other) => one.order - other.order);
}

export function groupsPage(router: Router, site: Site): void {
  editorPage(router, site, {
    path: "groups",
    section: "groups",
    view: "problems/authoring/groups",
    data(request, { spec, current }, error) {
      const stored = groupRowsOf(spec);
      const shown = groupRowsOf(withChosenPlans(spec, current)).map((row) => ({
        ...row,
        was: row.name,
        label: request.say(row.label ?? ""),
        requires: row.requires.join(", "),
      }));
      const blank = Array.from({ length: SPARE_ROWS }, (): Partial<TypedRow> & { was: string } => ({
        was: "",
      }));
      const chosen = stored.findIndex(({ unlimited }) => unlimited);
      const choice = error ? field(request, "unlimited") : String(chosen < 0 ? "" : chosen);
      return {
        rows: (error ? typedRows(request) : [...shown, ...blank]).map((row, index) => ({
          order: index + 1,
          ...row,
          unlimited: choice === String(index),
          usualSize: personalSizeOf(current, row.was),
          count: current.tests.filter(({ group }) => group === row.was).length,
        })),
        aggregations: AGGREGATIONS,
        size: makesInputs(spec) && kindOf(spec).personalInputs && spec.module?.size,
        unlimitedGroup: unlimitedGroup(current),
        automatic: choice === "",
        revision: revisionFor(request, revisionOf(stored), error),
      };
    },
    async save(request, slug) {
      const groups = wantedRows(request, readDraft(site, request.actor, slug));
      const notes = await saveGroups(site, request.actor, slug, {
        groups,
        revision: field(request, "revision"),
      });
      return { notes: [message("edit.saved"), ...notes] };
    },
  });
}

import type { Router } from "express";
import type { Site } from "../../../actions/site.js";
import { coachedCourses, MOST_WITHOUT_COURSE, readGrid } from "../../../actions/training/grid.js";
import { STUCK_AFTER } from "../../../rules/courses/progress.js";
import { message } from "../../../rules/message.js";
import { pageAmong } from "../../../rules/paging.js";
import { STANDINGS } from "../../../rules/training/cell.js";
import { queryText, requestedPage } from "../../forms.js";
import { render } from "../../views.js";

const MOST_STUCK_LISTED = 20;

const WORDS: Readonly<Record<(typeof STANDINGS)[number], string>> = {
  solved: "problem.progress.solved",
  stuck: "review.progress.stuck",
  pending: "training.grid.pending",
  tried: "problem.progress.tried",
};
const LOOKS = { solved: "solved", stuck: "failed", pending: "pending", tried: "partial" } as const;

export function gridPage(router: Router, site: Site): void {
  router.get("/lists/:list/students", (request, response) => {
    const { actor, say } = request;
    const part = Number(queryText(request, "section")) || undefined;
    const grid = readGrid(site, actor, request.params.list, {
      course: queryText(request, "course"),
      section: part,
    });
    const { followed, rows, stuck } = grid;
    const key = STANDINGS.map((standing) => ({
      standing,
      look: LOOKS[standing],
      word: say(message(WORDS[standing])),
    }));
    const page = pageAmong(requestedPage(request), rows);
    render(response, "training/grid", {
      ...grid,
      title: followed.list.title,
      wide: true,
      hasGrid: true,
      courses: followed.course ? [] : coachedCourses(site, actor),
      parts:
        followed.sections.length > 1 &&
        followed.sections.map(({ title }, index) => ({
          number: index + 1,
          title: say(title) || say(message("training.form.section", { number: index + 1 })),
          chosen: index + 1 === part,
        })),
      titled: grid.sections.some(({ title }) => say(title)),
      cutAt: !grid.course && rows.length === MOST_WITHOUT_COURSE && MOST_WITHOUT_COURSE,
      stuck: stuck.slice(0, MOST_STUCK_LISTED),
      moreStuck: Math.max(stuck.length - MOST_STUCK_LISTED, 0),
      stuckAfter: STUCK_AFTER,
      key,
      page: {
        ...page,
        rows: page.rows.map((row) => ({
          ...row,
          cells: row.cells.map((cell) => {
            const { look, word } = key.find(({ standing }) => standing === cell?.standing) ?? {};
            const figure = cell && cell.standing !== "solved" && cell.best > 0 ? Math.floor(cell.best) : "";
            return { submission: cell?.submission, look, word, figure };
          }),
        })),
      },
    });
  });
}

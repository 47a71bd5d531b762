import type { Response, Router } from "express";
import {
  readSideBySide,
  readSimilar,
  type SimilarityOverview,
  setStarterCode,
  similarOverview,
  subjectIn,
} from "../../../actions/courses/similar/similar.js";
import type { Site } from "../../../actions/site.js";
import { highlightFiles } from "../../../languages/highlight.js";
import { type Lines, percentAlike, type SimilarityRanking } from "../../../rules/courses/similarity.js";
import { MOST_LINES_SHOWN } from "../../../rules/lines.js";
import { type Message, message } from "../../../rules/message.js";
import type { ListedCode } from "../../../rules/submissions/code-files.js";
import { field, flash, formPage, idParameter, queryText, type RequestAt } from "../../forms.js";
import { render } from "../../views.js";

const PATH = "/courses/:slug/assignments/:assignment/similar";
/** A small class is compared within this; a larger one is shown its progress. */
const PATIENCE_MS = 700;

function baseOf({ seat, assignment }: Omit<SimilarityOverview, "problems">): string {
  return `/courses/${encodeURIComponent(seat.course.slug)}/assignments/${encodeURIComponent(assignment.slug)}/similar`;
}

function usualInPercent(usual: SimilarityRanking["usual"]): SimilarityRanking["usual"] {
  return usual && { median: percentAlike(usual.median), high: percentAlike(usual.high) };
}

/** Each line, with the numbers of the matching parts that start on it. */
function markedLines(code: readonly ListedCode[], extension: string, parts: readonly Lines[]): object {
  const listing = highlightFiles(code, extension).map(({ name, above, lines }) => ({
    file: code.length > 1 && name,
    lines: lines.map((line) => ({
      ...line,
      mark: parts.some(([first, last]) => first <= line.listedAs && line.listedAs <= last) && "marked",
      starts: parts.flatMap(([first, last], index) =>
        first === line.listedAs
          ? { part: index + 1, first: line.number, last: Math.min(last - above, lines.length) }
          : [],
      ),
    })),
  }));
  return { unshown: code.some(({ above, lineCount }) => above + lineCount > MOST_LINES_SHOWN), listing };
}

export function similarPages(router: Router, site: Site): void {
  async function showPairs(
    request: RequestAt<typeof PATH>,
    response: Response,
    error?: Message,
  ): Promise<void> {
    const overview = similarOverview(site, request.actor, request.params);
    const subject =
      overview.problems.length > 0 ? subjectIn(overview, queryText(request, "problem")) : undefined;
    const { report, progress, starter } = (subject && (await readSimilar(site, subject, PATIENCE_MS))) ?? {};
    render(response, "courses/similar/pairs", {
      title: message("similar.title", { assignment: overview.assignment.title }),
      ...overview,
      base: baseOf(overview),
      problem: subject?.problem,
      error,
      starter: error ? field(request, "starter") : starter,
      progress,
      report,
      usual: usualInPercent(report?.usual),
      pairs: report?.pairs.map((pair) => ({ ...pair, alike: percentAlike(pair.similarity) })),
    });
  }

  formPage(router, PATH, showPairs, (request) => {
    const overview = similarOverview(site, request.actor, request.params);
    const subject = subjectIn(overview, queryText(request, "problem"));
    setStarterCode(site, subject, field(request, "starter"));
    flash(request, message("similar.starter.saved"));
    return `${baseOf(overview)}?problem=${encodeURIComponent(subject.problem.slug)}`;
  });

  router.get(`${PATH}/:first/:second`, async (request, response) => {
    const overview = similarOverview(site, request.actor, request.params);
    const ids = [idParameter(request, "first"), idParameter(request, "second")];
    const { sides, pair, usual, ...subject } = await readSideBySide(site, overview, ids);
    const matches = pair?.matches ?? [];
    render(response, "courses/similar/pair", {
      title: message("similar.title", { assignment: overview.assignment.title }),
      ...subject,
      base: baseOf(overview),
      pair: pair && { ...pair, alike: percentAlike(pair.similarity) },
      usual: usualInPercent(usual),
      sides: sides.map((side, index) => ({
        ...side,
        name: index === 0 ? "earlier" : "later",
        facing: index === 0 ? "later" : "earlier",
        ...markedLines(
          side.code,
          side.extension,
          matches.map(([earlier, later]) => (index === 0 ? earlier : later)),
        ),
      })),
    });
  });
}

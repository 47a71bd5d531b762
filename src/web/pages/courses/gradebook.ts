import type { Request, Router } from "express";
import { gradesCsv, SCALE_RANGE } from "../../../actions/courses/grade-export.js";
import { type BookAddress, type BookColumn, readGradebook } from "../../../actions/courses/gradebook.js";
import { sourcesZip } from "../../../actions/courses/sources.js";
import type { Site } from "../../../actions/site.js";
import { SHEET_FORMATS } from "../../../rules/courses/grade-sheets.js";
import { type GradebookCell, type GradebookRow, MARKS, nameOf } from "../../../rules/courses/gradebook.js";
import { message } from "../../../rules/message.js";
import { pageAmong } from "../../../rules/paging.js";
import { sendDownload } from "../../downloads.js";
import { oneOf, queryText, requestedPage } from "../../forms.js";
import { render } from "../../views.js";

const LONGEST_SEARCH = 100;

export function coursePath({ slug, assignment }: BookAddress, ...rest: string[]): string {
  const parts = ["courses", slug, ...(assignment === undefined ? [] : ["assignments", assignment]), ...rest];
  return `/${parts.map(encodeURIComponent).join("/")}`;
}

function addressOf(request: Request): BookAddress {
  const { slug, assignment } = request.params as { slug: string; assignment?: string };
  return { slug, assignment };
}

function lookOf({ graded, points }: GradebookCell, maxPoints: number): string | undefined {
  if (!graded) return undefined;
  if (points >= maxPoints) return "AC";
  return points > 0 ? "partial" : "WA";
}

/** A heading's link gives points from the highest and words from A, and then the reverse. */
function sorter(key: string, sort: string, first: string): object {
  const order = sort === key ? "ascending" : sort === `-${key}` && "descending";
  return { order, next: sort === first ? (first === key ? `-${key}` : key) : first };
}

function rowOf(
  { student, entries, total }: GradebookRow,
  columns: readonly BookColumn[],
  address: BookAddress,
  words: ReadonlyMap<string, string>,
): object {
  const marksOf = ({ marks }: GradebookCell): object[] =>
    marks.map((mark) => ({ mark, word: words.get(mark) }));
  // An extension is the student's own, so an assignment's gradebook shows it once.
  const isOwn = (mark: string): boolean => address.assignment !== undefined && mark === "extended";
  return {
    name: nameOf(student),
    detail: student.studentNumber ?? (student.realName && student.username),
    section: student.section,
    total: total.points,
    marks: marksOf({ ...total, marks: total.marks.filter(isOwn) }),
    cells: columns.flatMap(({ work, maxPoints }, index) => {
      const entry = entries[index];
      if (!entry) return [];
      return {
        href: coursePath(
          { ...address, assignment: work.assignment },
          "grades",
          student.username,
          work.problem,
        ),
        look: lookOf(entry, maxPoints),
        earned: entry.points,
        marks: marksOf({ ...entry, marks: entry.marks.filter((mark) => !isOwn(mark)) }),
      };
    }),
  };
}

export function gradebookPages(router: Router, site: Site): void {
  const paths = (name: string): string[] => [
    `/courses/:slug/${name}`,
    `/courses/:slug/assignments/:assignment/${name}`,
  ];

  router.get(paths("grades"), (request, response) => {
    const address = addressOf(request);
    const selection = {
      search: queryText(request, "q").slice(0, LONGEST_SEARCH),
      section: queryText(request, "section"),
      mark: MARKS.find((mark) => mark === queryText(request, "mark")),
      sort: queryText(request, "sort"),
    };
    const { lines, details: _, ...book } = readGradebook(site, request.actor, address, selection);
    const { seat, assignment, columns } = book;
    const page = pageAmong(requestedPage(request), lines);
    const words = new Map(MARKS.map((mark) => [mark, request.say(message(`grades.mark.${mark}`))]));
    const { sort } = selection;
    render(response, "courses/grades/book", {
      ...book,
      title: message("grades.title", { name: assignment?.title ?? seat.course.title }),
      base: coursePath(address),
      selection,
      markChoices: MARKS,
      scaleRange: SCALE_RANGE,
      shown: lines.length,
      unsettled: lines.filter(({ total }) => total.marks.includes("pending")).length,
      untried: request.say(message("grades.untried")),
      sorters: {
        name: sorter("name", sort, "name"),
        section: sorter("section", sort, "section"),
        total: sorter("total", sort, "-total"),
      },
      columns: columns.map((column, index) => ({
        ...column,
        ...sorter(`in:${column.slug}`, sort, `-in:${column.slug}`),
        average: book.averages[index],
      })),
      page: { ...page, rows: page.rows.map((line) => rowOf(line, columns, address, words)) },
    });
  });

  router.get(paths("grades.csv"), async (request, response) => {
    const { name, csv } = await gradesCsv(site, request.actor, addressOf(request), {
      format: oneOf(SHEET_FORMATS, queryText(request, "format") || "excel"),
      section: queryText(request, "section"),
      outOf: queryText(request, "outOf").trim() || undefined,
      say: request.say,
    });
    response.attachment(name).send(csv);
  });

  router.get(paths("sources.zip"), async (request, response) => {
    const countedOnly = queryText(request, "only") === "counted";
    await sendDownload(response, await sourcesZip(site, request.actor, addressOf(request), { countedOnly }));
  });
}

import { z } from "zod";
import { announce, answerQuestion, askQuestion } from "../../../actions/contests/clarifications.js";
import { markNewsRead, readNews } from "../../../actions/contests/news.js";
import { iso } from "../../../resources/json.js";
import { LONGEST_CLARIFICATION, STOCK_REPLIES } from "../../../rules/contests/clarifications.js";
import { pageAmong } from "../../../rules/paging.js";
import { nextPage, pageQuery, type Route, route } from "../route.js";

const path = "/contests/:slug/clarifications";
const text = z.string().describe(`Plain text, at most ${LONGEST_CLARIFICATION} characters.`);
const said = z.strictObject({ text, problem: z.string().optional().describe("A label, such as A.") });
const withId = z.object({ id: z.number() });

const notice = z.object({
  id: z.number().optional().describe("For staff only, as gaps would tell of others' questions."),
  asker: z.string().optional().describe("For staff only."),
  problem: z.string().nullable().describe("A label; null for a general one."),
  question: z.string().nullable().describe("Null for an announcement."),
  answer: z.string().nullable(),
  at: z.iso.datetime().describe("When it was answered, or else asked."),
  public: z.boolean(),
  corrected: z.boolean(),
  own: z.boolean(),
  unread: z.boolean(),
});

export const CLARIFICATION_ROUTES: readonly Route[] = [
  route(
    {
      method: "get",
      path,
      summary: "List the questions, answers and announcements that the caller may read, the latest first",
      who: "student",
      query: pageQuery,
      response: z.object({ rows: z.array(notice), nextPage }),
    },
    ({ site, actor, params, query, say }) => {
      const { notices, visit } = readNews(site, actor, params.slug);
      const page = pageAmong(query, notices);
      const rows = page.rows.map(({ id, problem, answer, at, revision: _, ...rest }) => ({
        ...rest,
        id: visit.manages ? id : undefined,
        problem: problem?.label ?? null,
        answer: answer && say(answer),
        at: iso(at),
      }));
      return { rows, nextPage: page.nextPage };
    },
  ),
  route(
    {
      method: "post",
      path,
      summary: "Ask the staff a question",
      who: "student",
      body: said,
      status: 201,
    },
    ({ site, actor, params, body }) => askQuestion(site, actor, params.slug, body),
  ),
  route(
    {
      method: "post",
      path: `${path}/read`,
      summary: "Mark every answer and announcement as read",
      who: "student",
      response: z.object({ marked: z.number() }),
    },
    ({ site, actor, params }) => ({ marked: markNewsRead(site, actor, params.slug) }),
  ),
  route(
    {
      method: "patch",
      path: `${path}/:id`,
      summary: "Answer a question, or correct an answer or an announcement",
      who: "instructor",
      body: z.strictObject({
        text: text
          .optional()
          .describe(`${text.description} With neither this nor a reply, the answer stays.`),
        reply: z
          .enum(STOCK_REPLIES)
          .optional()
          .describe("In place of text; worded in each reader's language."),
        public: z
          .boolean()
          .optional()
          .describe("By default an answer is private, and a correction keeps its readers."),
      }),
      response: withId,
    },
    ({ site, actor, params: { slug, id }, body }) => {
      answerQuestion(site, actor, slug, id, body);
      return { id };
    },
  ),
  route(
    {
      method: "post",
      path: "/contests/:slug/announcements",
      summary: "Announce something to every participant",
      who: "instructor",
      body: said,
      status: 201,
      response: withId,
    },
    ({ site, actor, params, body }) => ({ id: announce(site, actor, params.slug, body) }),
  ),
];

import type { Request, Response, Router } from "express";
import { announce, answerQuestion, askQuestion, mayAsk } from "../../../actions/contests/clarifications.js";
import { managedContest, type Visit, visitContest } from "../../../actions/contests/find.js";
import { markNewsRead, type News, newsTopics, readNews } from "../../../actions/contests/news.js";
import type { Site } from "../../../actions/site.js";
import { LONGEST_CLARIFICATION, STOCK_REPLIES } from "../../../rules/contests/clarifications.js";
import { type Message, message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { field, flash, handleForm, idParameter } from "../../forms.js";
import { type PageData, render } from "../../views.js";

interface Refused {
  readonly error: Message;
  readonly typed: object;
}

function listPath(slug: string): string {
  return `/contests/${encodeURIComponent(slug)}/clarifications`;
}

function pageOf(
  news: News,
): PageData & { visit: Visit; topics: string; here: string; replies: readonly string[] } {
  const { visit } = news;
  const { title, slug } = visit.contest;
  return {
    title: message("clarification.title", { contest: title }),
    visit,
    topics: newsTopics(news),
    here: listPath(slug),
    replies: STOCK_REPLIES,
  };
}

function showList(response: Response, news: News, refused?: Refused): void {
  const { visit, problems, notices } = news;
  // A new question joins the end of those that wait, so that no button moves under the pointer.
  const waiting = notices.filter(({ answer }) => answer === null).reverse();
  render(response, "contests/clarifications", {
    ...pageOf(news),
    problems,
    notices: visit.manages ? [...waiting, ...notices.filter(({ answer }) => answer !== null)] : notices,
    form: visit.manages ? "announce" : "ask",
    open: visit.manages || mayAsk(visit),
    most: LONGEST_CLARIFICATION,
    ...refused,
  });
}

function showAnswerForm(
  site: Site,
  request: Request,
  response: Response,
  slug: string,
  refused?: Refused,
): void {
  managedContest(site, request.actor, slug);
  const news = readNews(site, request.actor, slug);
  const notice = news.notices.find(({ id }) => id === idParameter(request));
  if (!notice) throw new Refusal("not_found", "clarification.error.notFound");
  const typed = { text: typeof notice.answer === "string" ? notice.answer : "", public: notice.public };
  render(response, "contests/answer", { ...pageOf(news), notice, typed, ...refused });
}

export function clarificationPages(router: Router, site: Site): void {
  router.get("/contests/:slug/clarifications", (request, response) => {
    const { actor, params } = request;
    const news = readNews(site, actor, params.slug);
    // What arrives while the page lies open may not have been seen.
    if (!request.get("Assay-Live")) markNewsRead(site, actor, params.slug);
    showList(response, news);
  });

  router.post("/contests/:slug/clarifications", (request, response) => {
    const { actor, params } = request;
    const typed = { text: field(request, "text"), problem: field(request, "problem") };
    return handleForm(
      response,
      () => {
        const { manages } = visitContest(site, actor, params.slug);
        (manages ? announce : askQuestion)(site, actor, params.slug, typed);
        flash(request, message(manages ? "clarification.announce.done" : "clarification.ask.done"));
        return listPath(params.slug);
      },
      (error) => showList(response, readNews(site, actor, params.slug), { error, typed }),
    );
  });

  router.get("/contests/:slug/clarifications/:id", (request, response) =>
    showAnswerForm(site, request, response, request.params.slug),
  );

  router.post("/contests/:slug/clarifications/:id", (request, response) => {
    const { slug } = request.params;
    const typed = {
      text: field(request, "text"),
      reply: STOCK_REPLIES.find((reply) => reply === field(request, "reply")),
      public: field(request, "public") !== "",
      seen: { revision: Number(field(request, "revision")), public: field(request, "wasPublic") !== "" },
    };
    return handleForm(
      response,
      () => {
        answerQuestion(site, request.actor, slug, idParameter(request), typed);
        flash(request, message("clarification.answer.done"));
        return listPath(slug);
      },
      (error) => showAnswerForm(site, request, response, slug, { error, typed }),
    );
  });
}

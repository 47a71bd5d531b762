import type { Request, Response, Router } from "express";
import {
  announce,
  answerQuestion,
  askQuestion,
  mayAsk,
  type Reply,
} from "../../../actions/contests/clarifications.js";
import { managedContest, type Visit, visitContest } from "../../../actions/contests/find.js";
import { markNewsRead, type News, newsTopics, readNews } from "../../../actions/contests/news.js";
import type { Site } from "../../../actions/site.js";
import { LONGEST_CLARIFICATION, STOCK_REPLIES } from "../../../rules/contests/clarifications.js";
import { type Message, message } from "../../../rules/message.js";
import { Refusal } from "../../../rules/refusal.js";
import { field, fields, flash, formPage, idParameter } from "../../forms.js";
import { type PageData, render } from "../../views.js";

type Asked = Request<{ slug: string }>;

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

function showList(site: Site, request: Asked, response: Response, error?: Message): void {
  const news = readNews(site, request.actor, request.params.slug);
  // What arrives while the page lies open may not have been seen.
  if (!error && !request.get("Assay-Live")) markNewsRead(site, request.actor, request.params.slug);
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
    error,
    typed: error && fields(request, "text", "problem"),
  });
}

function typedReply(request: Request): Reply {
  return {
    text: field(request, "text"),
    reply: STOCK_REPLIES.find((reply) => reply === field(request, "reply")),
    public: field(request, "public") !== "",
    seen: { revision: Number(field(request, "revision")), public: field(request, "wasPublic") !== "" },
  };
}

function showAnswer(site: Site, request: Asked, response: Response, error?: Message): void {
  const { slug } = request.params;
  managedContest(site, request.actor, slug);
  const news = readNews(site, request.actor, slug);
  const notice = news.notices.find(({ id }) => id === idParameter(request));
  if (!notice) throw new Refusal("not_found", "clarification.error.notFound");
  const stored = { text: typeof notice.answer === "string" ? notice.answer : "", public: notice.public };
  render(response, "contests/answer", {
    ...pageOf(news),
    notice,
    error,
    typed: error ? typedReply(request) : stored,
  });
}

export function clarificationPages(router: Router, site: Site): void {
  formPage(router, "/contests/:slug/clarifications", showList.bind(null, site), (request) => {
    const { actor, params } = request;
    const { manages } = visitContest(site, actor, params.slug);
    (manages ? announce : askQuestion)(site, actor, params.slug, fields(request, "text", "problem"));
    flash(request, message(manages ? "clarification.announce.done" : "clarification.ask.done"));
    return listPath(params.slug);
  });

  formPage(router, "/contests/:slug/clarifications/:id", showAnswer.bind(null, site), (request) => {
    answerQuestion(site, request.actor, request.params.slug, idParameter(request), typedReply(request));
    flash(request, message("clarification.answer.done"));
    return listPath(request.params.slug);
  });
}

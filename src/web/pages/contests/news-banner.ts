import { currentContests, newsFor, newsTopics } from "../../../actions/contests/news.js";
import type { Site } from "../../../actions/site.js";
import type { Actor } from "../../../rules/accounts/access.js";

/** What the `contest-news` partial shows: unanswered questions to staff, and unread news to a contestant. */
export function newsBanner(site: Site, actor: Actor, slug: string): object | undefined {
  const news = newsFor(site, actor, slug);
  if (!news) return undefined;
  const { visit, notices, nextAt } = news;
  const common = { visit, topics: newsTopics(news), problems: news.problems.filter((each) => each.slug) };
  if (visit.manages)
    return { ...common, kind: "waiting", count: notices.filter(({ answer }) => answer === null).length };
  const unread = notices.filter((notice) => notice.unread);
  return { ...common, nextAt, kind: "unread", count: unread.length, latest: unread[0] };
}

/** One for each contest that the reader is in now, but for `headed`, whose own page has its clock and news. */
export function contestBars(site: Site, actor: Actor, headed?: string): object[] {
  return currentContests(site, actor)
    .filter((slug) => slug !== headed)
    .map((slug) => newsBanner(site, actor, slug))
    .filter((banner) => banner !== undefined);
}

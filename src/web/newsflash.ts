import { newsFor, newsTopics } from "../actions/contests/news.js";
import type { Site } from "../actions/site.js";
import type { Actor } from "../rules/access.js";

/** What the `contest-news` partial shows: unanswered questions to staff, and unread news to a contestant. */
export function newsflash(site: Site, actor: Actor, slug: string): object | undefined {
  const news = newsFor(site, actor, slug);
  if (!news) return undefined;
  const { notices, nextAt } = news;
  const topics = newsTopics(news);
  if (news.visit.manages)
    return { topics, kind: "waiting", count: notices.filter(({ answer }) => answer === null).length };
  const unread = notices.filter((notice) => notice.unread);
  return { topics, nextAt, kind: "unread", count: unread.length, latest: unread[0] };
}

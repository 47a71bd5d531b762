import type { Request, Response, Router } from "express";
import { visitContest } from "../../../actions/contests/find.js";
import { readOverview } from "../../../actions/contests/overview.js";
import { joinContest, leaveContest } from "../../../actions/contests/people/join.js";
import { endVirtually, startVirtually } from "../../../actions/contests/people/virtual.js";
import type { Site } from "../../../actions/site.js";
import type { Contest } from "../../../rules/contests/contest.js";
import { helpIn } from "../../../rules/contests/restrictions.js";
import { MINUTE_MS } from "../../../rules/durations.js";
import { HELP_KINDS } from "../../../rules/judging/help.js";
import { type Message, message } from "../../../rules/message.js";
import { announcedTime } from "../../../rules/times.js";
import { field, fields, flash, formPage, oneOf } from "../../forms.js";
import { renderMarkdown } from "../../markdown.js";
import { render } from "../../views.js";
import { askedFirst } from "./ask-first.js";

type Asked = Request<{ slug: string }>;

const STEPS = { join: joinContest, leave: leaveContest, start: startVirtually, end: endVirtually };
const STEP_NAMES = Object.keys(STEPS) as (keyof typeof STEPS)[];

function scheduleOf({ startsAt, freezesAt, endsAt, timeZone }: Contest): object[] {
  return Object.entries({ starts: startsAt, freezes: freezesAt, ends: endsAt }).flatMap(([name, at]) =>
    at === null ? [] : { name, at, announced: announcedTime(at, timeZone) },
  );
}

async function rulesOf(site: Site, contest: Contest): Promise<object> {
  const known = contest.languages ? (await site.runner()).status.languages : [];
  const { startsAt, freezesAt, endsAt } = contest;
  const help = helpIn(contest);
  const minutesToEnd = (from: number): number => Math.ceil((endsAt - from) / MINUTE_MS);
  return {
    minutes: minutesToEnd(startsAt),
    frozenMinutes: freezesAt === null ? 0 : minutesToEnd(freezesAt),
    languages: contest.languages?.map((id) => known.find((each) => each.id === id)?.name ?? id).join(", "),
    help: HELP_KINDS.filter((kind) => help[kind]),
  };
}

export function overviewPages(router: Router, site: Site): void {
  const show = async (request: Asked, response: Response, error?: Message): Promise<void> => {
    const overview = readOverview(site, request.actor, request.params.slug);
    const { contest, manages } = overview.visit;
    const about = renderMarkdown(contest.about, `/contests/${contest.slug}`, site.caches.html);
    render(response, "contests/people/overview", {
      ...overview,
      title: contest.title,
      error,
      about,
      formulas: about.includes("katex"),
      schedule: scheduleOf(contest),
      rules: await rulesOf(site, contest),
      teams: contest.teamSize > 1,
      asksCode: contest.entry === "code" && !manages,
      typed: request.body,
    });
  };

  // The forms post to the page's own address, so that it stays live after a refusal.
  formPage(router, "/contests/:slug", show, (request, response) => {
    const step = oneOf(STEP_NAMES, field(request, "step") || "join");
    const visit = visitContest(site, request.actor, request.params.slug);
    const isFinal = visit.participant && (step === "leave" || (step === "end" && visit.phase === "running"));
    if (isFinal && askedFirst(response, { visit, tab: "overview", words: message(`contest.ask.${step}`) }))
      return undefined;
    STEPS[step](site, request.actor, request.params.slug, fields(request, "code", "teamName", "teamCode"));
    flash(request, message(`people.done.${step}`));
    return `/contests/${encodeURIComponent(request.params.slug)}`;
  });
}

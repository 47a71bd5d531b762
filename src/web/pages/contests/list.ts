import type { Router } from "express";
import type { Visit } from "../../../actions/contests/find.js";
import { listContests, PHASES } from "../../../actions/contests/list.js";
import type { Site } from "../../../actions/site.js";
import { MINUTE_MS } from "../../../rules/durations.js";
import { type Message, message } from "../../../rules/message.js";
import { requestedPage } from "../../forms.js";
import { render } from "../../views.js";

function lengthOf({ window }: Visit): Message {
  const total = Math.round((window.endsAt - window.startsAt) / MINUTE_MS);
  const [days, hours, minutes] = [Math.floor(total / 1440), Math.floor(total / 60) % 24, total % 60];
  if (days > 0) return message(hours ? "time.length.daysHours" : "time.length.days", { days, hours });
  if (hours === 0) return message("time.length.minutes", { minutes });
  return message(minutes ? "time.length.hoursMinutes" : "time.length.hours", { hours, minutes });
}

function statusOf({ contest, participant, phase }: Visit): string | undefined {
  if (!participant) return phase === "ended" ? undefined : contest.entry;
  if (participant.virtualStart !== null) return "virtual";
  if (participant.unranked) return "guest";
  return phase === "ended" ? "tookPart" : "joined";
}

export function contestListPage(router: Router, site: Site): void {
  router.get("/contests", (request, response) => {
    const page = listContests(site, request.actor, requestedPage(request));
    const rows = page.rows.map((visit) => ({
      ...visit,
      lasts: lengthOf(visit),
      status: statusOf(visit),
      teams: visit.contest.teamSize > 1,
    }));
    const sections = PHASES.map((phase) => ({ phase, rows: rows.filter((row) => row.phase === phase) }));
    render(response, "contests/list", {
      title: message("site.nav.contests"),
      page,
      topics: rows.flatMap(({ contest, phase }) => (phase === "ended" ? [] : `contest:${contest.id}`)).join(),
      sections: sections.filter((section) => section.rows.length > 0),
    });
  });
}

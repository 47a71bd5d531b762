import type { Request, Response, Router } from "express";
import { managedContest, type Visit, visitOf } from "../../../actions/contests/find.js";
import {
  changeContest,
  createContest,
  deleteContest,
  obstacleToDeletingContest,
  revisionOfContest,
} from "../../../actions/contests/lifecycle.js";
import { contestProblemsFor } from "../../../actions/contests/problems.js";
import { warningsOf } from "../../../actions/contests/warnings.js";
import { languageTableOf } from "../../../actions/problems/install-packages.js";
import { listProblems } from "../../../actions/problems/problems.js";
import type { Site } from "../../../actions/site.js";
import { demand } from "../../../rules/accounts/access.js";
import {
  CONTEST_LIMITS,
  type Contest,
  contestSettings,
  DEFAULT_SETTINGS,
  ENTRIES,
} from "../../../rules/contests/contest.js";
import { SCORINGS } from "../../../rules/contests/formats/index.js";
import { HOUR_MS } from "../../../rules/durations.js";
import { letterAt } from "../../../rules/letters.js";
import { type Message, message } from "../../../rules/message.js";
import { WAYS } from "../../../rules/submissions/work.js";
import { announcedTime, zoneChoices } from "../../../rules/times.js";
import { flash, handleForm } from "../../forms.js";
import { basisOf, confirmationOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";
import { postedRows, rearranged } from "../problem-picker.js";
import { postedForm } from "../settings-form.js";
import { changeOf, formOf, type SettingsForm } from "./settings-form.js";

function managedVisit(site: Site, { actor }: Request, slug: string): Visit {
  return visitOf(site, actor, managedContest(site, actor, slug).contest);
}

function savedForm(site: Site, { actor }: Request, visit: Visit): SettingsForm {
  const { contest, phase } = visit;
  return formOf(contest, contestProblemsFor(site, actor, visit), contest.recorded || phase !== "upcoming");
}

async function showForm(
  site: Site,
  response: Response,
  form: SettingsForm,
  page: { visit?: Visit; error?: Message; suggested?: object; unsaved?: boolean; deleting?: boolean },
): Promise<void> {
  const { actor } = response.req;
  const { visit, error } = page;
  const languages = await languageTableOf(site);
  const choices = listProblems(site, actor)
    .filter(({ courseId }) => courseId === null)
    .sort((a, b) => Number(b.hidden) - Number(a.hidden));
  const titles = new Map(choices.map(({ slug, title }) => [slug, title]));
  const recorded = visit?.contest.recorded ? contestProblemsFor(site, actor, visit) : [];
  render(response, visit ? "contests/settings" : "contests/new", {
    ...page,
    title: visit?.contest.title ?? message("contestSetup.new"),
    form,
    rows: form.rows.map((row, index) => ({
      ...row,
      letter: letterAt(index),
      number: index + 1,
      title: recorded[index]?.title ?? titles.get(row.slug),
    })),
    choices,
    languages: languages.map(({ id, name }) => ({ id, name, chosen: form.languages.includes(id) })),
    zones: zoneChoices(form.timeZone),
    scorings: SCORINGS,
    entries: ENTRIES,
    ways: WAYS,
    most: CONTEST_LIMITS,
    revision: visit && revisionFor(response.req, revisionOfContest(site, visit.contest), error),
    warnings: visit && (await warningsOf(site, visit.contest)),
    undeletable: visit && obstacleToDeletingContest(site, visit.contest),
  });
}

function handleSettings(
  site: Site,
  response: Response,
  visit: Visit | undefined,
  save: (form: SettingsForm) => Promise<Contest>,
): Promise<void> {
  const request = response.req;
  const form = { ...postedForm(contestSettings, request), rows: postedRows(request) };
  const rows = rearranged(request, form.rows, CONTEST_LIMITS.problems);
  if (rows) return showForm(site, response, { ...form, rows }, { visit, unsaved: true });
  const act = async (): Promise<string> => {
    const { slug, startsAt, timeZone } = await save(form);
    flash(request, message(visit ? "problem.settings.saved" : "contestSetup.created"));
    if (visit && visit.contest.timeZone !== timeZone && visit.contest.startsAt === startsAt)
      flash(request, message("contestSetup.notMoved", { start: announcedTime(startsAt, timeZone) }));
    return `/contests/${slug}/settings`;
  };
  return handleForm(response, act, (error) => showForm(site, response, form, { visit, error }));
}

export function contestSettingsPages(router: Router, site: Site): void {
  router.get("/new-contest", ({ actor }, response) => {
    demand(actor, "instructor");
    const startsAt = Math.ceil(site.now() / HOUR_MS + 0.25) * HOUR_MS;
    const suggested = { startsAt, endsAt: startsAt + 2 * HOUR_MS };
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const form = formOf({
      ...DEFAULT_SETTINGS,
      ...suggested,
      timeZone,
      slug: "",
      title: "",
      scoring: "icpc",
    });
    return showForm(site, response, form, { suggested });
  });

  router.post("/new-contest", (request, response) => {
    demand(request.actor, "instructor");
    return handleSettings(site, response, undefined, (form) =>
      createContest(site, request.actor, { ...changeOf(form), ...confirmationOf(request) }),
    );
  });

  router.get("/contests/:slug/settings", (request, response) => {
    const visit = managedVisit(site, request, request.params.slug);
    return showForm(site, response, savedForm(site, request, visit), { visit });
  });

  router.post("/contests/:slug/settings", (request, response) => {
    const visit = managedVisit(site, request, request.params.slug);
    return handleSettings(site, response, visit, (form) =>
      changeContest(site, request.actor, visit.contest.slug, {
        ...changeOf(form, visit.contest),
        ...confirmationOf(request),
        ...basisOf(request),
      }),
    );
  });

  router.post("/contests/:slug/delete", (request, response) => {
    const visit = managedVisit(site, request, request.params.slug);
    const { slug } = visit.contest;
    const act = (): string => {
      deleteContest(site, request.actor, slug, confirmationOf(request));
      flash(request, message("contestSetup.audit.deleted", { slug }));
      return "/contests";
    };
    return handleForm(response, act, (error) =>
      showForm(site, response, savedForm(site, request, visit), { visit, error, deleting: true }),
    );
  });
}

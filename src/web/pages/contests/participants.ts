import type { Request, Response, Router } from "express";
import { managedContest, visitContest, visitOf } from "../../../actions/contests/find.js";
import { addByCourse, addByList } from "../../../actions/contests/people/lists.js";
import {
  changeEntrant,
  findEntrant,
  listEntrants,
  takesEntrants,
} from "../../../actions/contests/people/manage.js";
import { obstacleToRemoving, removeEntrant, removeMember } from "../../../actions/contests/people/remove.js";
import { courseChoices } from "../../../actions/courses/private-problems.js";
import { demandRevision, revisionOf } from "../../../actions/revisions.js";
import type { Site } from "../../../actions/site.js";
import { PEOPLE_LIMITS } from "../../../rules/contests/entrants.js";
import { resultsAreOut } from "../../../rules/contests/phase.js";
import { type Message, message } from "../../../rules/message.js";
import { field, flash, formPage, idParameter, postedNumber, queryText, requestedPage } from "../../forms.js";
import { basisOf, confirmationOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";
import { askedFirst } from "./ask-first.js";

type Asked = Request<{ slug: string }>;

function listPath(request: Asked): string {
  return `/contests/${encodeURIComponent(request.params.slug)}/participants`;
}

function show(site: Site, request: Asked, response: Response, view: string, data: object): void {
  const { contest } = managedContest(site, request.actor, request.params.slug);
  render(response, view, {
    title: message("people.title", { contest: contest.title }),
    visit: visitOf(site, request.actor, contest),
    open: takesEntrants(site, contest),
    resultsOut: contest.recorded || resultsAreOut(contest, site.now()),
    teams: contest.teamSize > 1,
    limits: PEOPLE_LIMITS,
    typed: request.body,
    ...data,
  });
}

export function participantListPages(router: Router, site: Site): void {
  const showList = (request: Asked, response: Response, error?: Message): void => {
    const search = queryText(request, "search");
    const entrants = listEntrants(site, request.actor, request.params.slug, {
      ...requestedPage(request),
      search,
    });
    const courses = request.actor && courseChoices(site, request.actor);
    const refused = error && (field(request, "course") ? "course" : "list");
    show(site, request, response, "contests/people/list", { error, refused, search, entrants, courses });
  };

  formPage(router, "/contests/:slug/participants", showList, (request) => {
    const { actor, params } = request;
    const course = field(request, "course");
    const count = course
      ? addByCourse(site, actor, params.slug, course)
      : addByList(site, actor, params.slug, field(request, "list"));
    flash(request, message("people.list.added", { count }));
    return listPath(request);
  });
}

function editedPartOf({
  name,
  organization,
  unranked,
  extraMinutes,
}: ReturnType<typeof findEntrant>): unknown {
  return [name, organization, unranked, extraMinutes];
}

function isRemoval(request: Request): boolean {
  return Boolean(field(request, "remove") || field(request, "member"));
}

export function participantPages(router: Router, site: Site): void {
  const showEntrant = (request: Asked, response: Response, error?: Message): void => {
    const entrant = findEntrant(site, request.actor, request.params.slug, idParameter(request));
    const stored = { ...entrant, teamName: entrant.name, guest: entrant.unranked };
    const unsaved = isRemoval(request) ? undefined : error;
    show(site, request, response, "contests/people/entrant", {
      error,
      entrant,
      unsaved,
      form: unsaved ? request.body : stored,
      revision: revisionFor(request, revisionOf(editedPartOf(entrant)), unsaved),
      unremovable: obstacleToRemoving(
        site,
        visitContest(site, request.actor, request.params.slug).contest,
        entrant,
      ),
    });
  };

  const remove = (request: Asked, response: Response): string | undefined => {
    const { actor, params } = request;
    const { id, name } = findEntrant(site, actor, params.slug, idParameter(request));
    const member = field(request, "member");
    const values = { name: member || name, team: name };
    const words = message(member ? "contest.ask.takeOut" : "contest.ask.remove", values);
    if (askedFirst(response, { visit: visitContest(site, actor, params.slug), tab: "participants", words }))
      return undefined;
    if (member) removeMember(site, actor, params.slug, id, member);
    else removeEntrant(site, actor, params.slug, id, confirmationOf(request));
    flash(request, message(member ? "people.entrant.takenOut" : "people.entrant.removed", values));
    return member ? `${listPath(request)}/${id}` : listPath(request);
  };

  const save = (request: Asked): string => {
    const { actor, params } = request;
    const id = idParameter(request);
    demandRevision(basisOf(request), editedPartOf(findEntrant(site, actor, params.slug, id)));
    changeEntrant(site, actor, params.slug, id, {
      ...confirmationOf(request),
      teamName: field(request, "teamName") || undefined,
      organization: field(request, "organization"),
      guest: field(request, "guest") !== "",
      extraMinutes: postedNumber(request, "extraMinutes"),
    });
    flash(request, message("manage.saved"));
    return listPath(request);
  };

  formPage(router, "/contests/:slug/participants/:id", showEntrant, (request, response) =>
    isRemoval(request) ? remove(request, response) : save(request),
  );
}

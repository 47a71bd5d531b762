import type { Request, Response, Router } from "express";
import { managedContest, visitOf } from "../../../actions/contests/find.js";
import { DEFAULT_PREFIX, generateAccounts } from "../../../actions/contests/people/accounts.js";
import { addByCourse, addByList } from "../../../actions/contests/people/lists.js";
import {
  changeEntrant,
  findEntrant,
  listEntrants,
  removeEntrant,
  takesEntrants,
} from "../../../actions/contests/people/manage.js";
import { courseChoices } from "../../../actions/courses/private-problems.js";
import { demandRevision, revisionOf } from "../../../actions/revisions.js";
import type { Site } from "../../../actions/site.js";
import { PEOPLE_LIMITS } from "../../../rules/contests/entrants.js";
import { resultsAreOut } from "../../../rules/contests/phase.js";
import { type Message, message } from "../../../rules/message.js";
import { departureOf } from "../../departure.js";
import { field, flash, handleForm, idParameter, queryText, requestedPage } from "../../forms.js";
import { ownAddress } from "../../own-address.js";
import { basisOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";

type Asked = Request<{ slug: string }>;

function typedNumber(request: Request, name: string): number | undefined {
  const text = field(request, name).normalize("NFKC").trim();
  return text === "" ? undefined : Number(text);
}

function listPath(request: Asked): string {
  return `/contests/${encodeURIComponent(request.params.slug)}/participants`;
}

function show(site: Site, request: Asked, response: Response, view: string, data: object): void {
  const { contest } = managedContest(site, request.actor, request.params.slug);
  render(response, `contests/people/${view}`, {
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

function listPages(router: Router, site: Site): void {
  const showList = (request: Asked, response: Response, error?: Message): void => {
    const search = queryText(request, "search");
    const entrants = listEntrants(site, request.actor, request.params.slug, {
      ...requestedPage(request),
      search,
    });
    const courses = request.actor && courseChoices(site, request.actor);
    const refused = error && (field(request, "course") ? "course" : "list");
    show(site, request, response, "list", { error, refused, search, entrants, courses });
  };

  router.get("/contests/:slug/participants", (request, response) => showList(request, response));

  router.post("/contests/:slug/participants", (request, response) =>
    handleForm(
      response,
      () => {
        const { actor, params } = request;
        const course = field(request, "course");
        const count = course
          ? addByCourse(site, actor, params.slug, course)
          : addByList(site, actor, params.slug, field(request, "list"));
        flash(request, message("people.list.added", { count }));
        return listPath(request);
      },
      (error) => showList(request, response, error),
    ),
  );
}

function editedPartOf({
  name,
  organization,
  unranked,
  extraMinutes,
}: ReturnType<typeof findEntrant>): unknown {
  return [name, organization, unranked, extraMinutes];
}

function entrantPages(router: Router, site: Site): void {
  const showEntrant = (request: Asked, response: Response, error?: Message): void => {
    const entrant = findEntrant(site, request.actor, request.params.slug, idParameter(request));
    const stored = { ...entrant, teamName: entrant.name, guest: entrant.unranked };
    const form = error && !field(request, "remove") ? request.body : stored;
    const revision = revisionFor(request, revisionOf(editedPartOf(entrant)), error);
    show(site, request, response, "entrant", { error, entrant, form, revision });
  };

  const save = (request: Asked): Message => {
    const { actor, params } = request;
    const id = idParameter(request);
    demandRevision(basisOf(request), editedPartOf(findEntrant(site, actor, params.slug, id)));
    if (field(request, "remove"))
      return message("people.entrant.removed", { name: removeEntrant(site, actor, params.slug, id).name });
    changeEntrant(site, actor, params.slug, id, {
      teamName: field(request, "teamName") || undefined,
      organization: field(request, "organization"),
      guest: field(request, "guest") !== "",
      extraMinutes: typedNumber(request, "extraMinutes"),
    });
    return message("manage.saved");
  };

  router.get("/contests/:slug/participants/:id", (request, response) => showEntrant(request, response));

  router.post("/contests/:slug/participants/:id", (request, response) =>
    handleForm(
      response,
      () => {
        flash(request, save(request));
        return listPath(request);
      },
      (error) => showEntrant(request, response, error),
    ),
  );
}

function accountPages(router: Router, site: Site): void {
  router.get("/contests/:slug/accounts", (request, response) =>
    show(site, request, response, "accounts", { typed: { prefix: DEFAULT_PREFIX } }),
  );

  router.post("/contests/:slug/accounts", (request, response) =>
    handleForm(
      response,
      async () => {
        const order = {
          prefix: field(request, "prefix"),
          count: typedNumber(request, "count"),
          teams: field(request, "teams"),
        };
        const slips = await generateAccounts(
          site,
          request.actor,
          request.params.slug,
          order,
          departureOf(request),
        );
        // A redirect would need the passwords to be kept somewhere.
        const address = ownAddress(request, `/contests/${request.params.slug}`);
        show(site, request, response, "slips", { slips, ...address });
        return undefined;
      },
      (error) => show(site, request, response, "accounts", { error }),
    ),
  );
}

export function participantPages(router: Router, site: Site): void {
  for (const addPages of [listPages, entrantPages, accountPages]) addPages(router, site);
}

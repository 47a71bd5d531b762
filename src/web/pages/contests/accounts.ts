import type { Request, Response, Router } from "express";
import { managedContest, visitOf } from "../../../actions/contests/find.js";
import { DEFAULT_PREFIX, generateAccounts, type Slip } from "../../../actions/contests/people/accounts.js";
import type { Site } from "../../../actions/site.js";
import { PEOPLE_LIMITS } from "../../../rules/contests/entrants.js";
import { type Message, message } from "../../../rules/message.js";
import { disconnectSignal } from "../../disconnect.js";
import { field, formPage, postedNumber } from "../../forms.js";
import { ownAddress } from "../../own-address.js";
import { SecretForms } from "../../secret-forms.js";
import { render } from "../../views.js";

type Asked = Request<{ slug: string }>;

export function contestAccountPages(router: Router, site: Site): void {
  const forms = new SecretForms<readonly Slip[]>();

  const show = (request: Asked, response: Response, error?: Message): void => {
    const { contest } = managedContest(site, request.actor, request.params.slug);
    const path = `/contests/${contest.slug}`;
    const slips = forms.shown(request, `${path}/accounts`);
    render(response, slips ? "contests/people/slips" : "contests/people/accounts", {
      title: message("people.title", { contest: contest.title }),
      visit: visitOf(site, request.actor, contest),
      limits: PEOPLE_LIMITS,
      latest: forms.latest(request, `${path}/accounts`),
      slips,
      ...ownAddress(request, path),
      error,
      typed: error ? request.body : { prefix: DEFAULT_PREFIX, count: "", teams: "" },
    });
  };

  formPage(router, "/contests/:slug/accounts", show, (request) => {
    const { actor, params } = request;
    const { slug } = managedContest(site, actor, params.slug).contest;
    const order = {
      prefix: field(request, "prefix"),
      count: postedNumber(request, "count"),
      teams: field(request, "teams"),
    };
    return forms.actOnce(request, async () => {
      const slips = await generateAccounts(site, actor, slug, order, disconnectSignal(request));
      return forms.keep(request, `/contests/${slug}/accounts`, slips);
    });
  });
}

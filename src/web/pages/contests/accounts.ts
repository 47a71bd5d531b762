import type { Request, Response, Router } from "express";
import { managedContest, visitOf } from "../../../actions/contests/find.js";
import { DEFAULT_PREFIX, generateAccounts, type Slip } from "../../../actions/contests/people/accounts.js";
import type { Site } from "../../../actions/site.js";
import { PEOPLE_LIMITS } from "../../../rules/contests/entrants.js";
import { message } from "../../../rules/message.js";
import { disconnectSignal } from "../../disconnect.js";
import { field, handleForm, typedNumber } from "../../forms.js";
import { ownAddress } from "../../own-address.js";
import { SecretForms } from "../../secret-forms.js";
import { render } from "../../views.js";

type Asked = Request<{ slug: string }>;

export function contestAccountPages(router: Router, site: Site): void {
  const forms = new SecretForms<readonly Slip[]>();

  const show = (request: Asked, response: Response, form: object): void => {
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
      ...form,
    });
  };

  router.get("/contests/:slug/accounts", (request, response) =>
    show(request, response, { typed: { prefix: DEFAULT_PREFIX, count: "", teams: "" } }),
  );

  router.post("/contests/:slug/accounts", (request, response) => {
    const { actor, params } = request;
    const { slug } = managedContest(site, actor, params.slug).contest;
    const order = {
      prefix: field(request, "prefix"),
      count: typedNumber(request, "count"),
      teams: field(request, "teams"),
    };
    const generate = async (): Promise<string> => {
      const slips = await generateAccounts(site, actor, slug, order, disconnectSignal(request));
      return forms.keep(request, `/contests/${slug}/accounts`, slips);
    };
    return handleForm(
      response,
      () => forms.actOnce(request, generate),
      (error) => show(request, response, { error, typed: request.body }),
    );
  });
}

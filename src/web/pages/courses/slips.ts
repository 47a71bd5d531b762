import type { Request, Response, Router } from "express";
import { type Seat, seatIn } from "../../../actions/courses/find.js";
import { awaitingActivation, issueSlips, workingSlips } from "../../../actions/courses/roster/slips.js";
import type { Site } from "../../../actions/site.js";
import type { ActivationSlip } from "../../../rules/courses/roster-plan.js";
import { type Message, message } from "../../../rules/message.js";
import { field, flash, handleForm } from "../../forms.js";
import { ownAddress } from "../../own-address.js";
import { SecretForms } from "../../secret-forms.js";
import { render } from "../../views.js";

type SlipForms = SecretForms<readonly ActivationSlip[]>;

export function slipsPath({ course }: Seat): string {
  return `/courses/${course.slug}/slips`;
}

/** Gives the keeper of its slips, for a roster's to be shown here too. */
export function slipPages(router: Router, site: Site): SlipForms {
  const forms: SlipForms = new SecretForms();
  const title = message("roster.slips.title");

  const showWaiting = (response: Response, seat: Seat, error?: Message): void => {
    const waiting = awaitingActivation(site, seat);
    render(response, "courses/roster/waiting", {
      title,
      seat,
      error,
      waiting,
      manageable: waiting.filter(({ manageable }) => manageable).length,
      username: field(response.req, "username"),
      latest: response.req.query.shown ? undefined : forms.latest(response.req, slipsPath(seat)),
    });
  };

  /** Nobody should print a slip that has since been used or replaced. */
  const slipsAskedFor = (request: Request, seat: Seat): ActivationSlip[] => {
    const issued = forms.shown(request, slipsPath(seat)) ?? [];
    const slips = workingSlips(site, issued);
    if (slips.length < issued.length)
      flash(request, message("account.secrets.spent", { count: issued.length - slips.length }));
    return slips;
  };

  router.get("/courses/:slug/slips", (request, response) => {
    const seat = seatIn(site, request.actor, request.params.slug, "instructor");
    const slips = slipsAskedFor(request, seat);
    if (slips.length === 0) return showWaiting(response, seat);
    render(response, "courses/roster/slips", { title, seat, slips, ...ownAddress(request, "/activate") });
  });

  router.post("/courses/:slug/slips", (request, response) => {
    const { actor, params } = request;
    const seat = seatIn(site, actor, params.slug, "instructor");
    const username = field(request, "all") ? undefined : field(request, "username");
    const issue = (): string =>
      forms.keep(request, slipsPath(seat), issueSlips(site, actor, params.slug, username));
    return handleForm(
      response,
      () => forms.actOnce(request, issue),
      (error) => showWaiting(response, seat, error),
    );
  });

  return forms;
}

import type { Response, Router } from "express";
import { type Seat, seatIn } from "../../../actions/courses/find.js";
import { importRoster, openRoster } from "../../../actions/courses/roster/import.js";
import { awaitingActivation, issueSlips } from "../../../actions/courses/roster/slips.js";
import type { Site } from "../../../actions/site.js";
import type { ActivationSlip } from "../../../rules/courses/roster-plan.js";
import { type Message, message } from "../../../rules/message.js";
import { field, flash, handleForm } from "../../forms.js";
import { ownAddress } from "../../own-address.js";
import { render } from "../../views.js";
import { rosterForm, rosterFormView } from "./roster-form.js";

/** A redirect would need the codes to be kept somewhere. */
function showSlips(response: Response, seat: Seat, slips: readonly ActivationSlip[]): undefined {
  const address = ownAddress(response.req, "/activate");
  render(response, "courses/roster/slips", { title: message("roster.slips.title"), seat, slips, ...address });
}

function showRoster(response: Response, seat: Seat, page: object): undefined {
  render(response, "courses/roster/import", { title: message("roster.title"), seat, ...page });
}

function importPages(router: Router, site: Site): void {
  router.get("/courses/:slug/roster", ({ actor, params }, response) => {
    const seat = seatIn(site, actor, params.slug, "instructor");
    showRoster(response, seat, { form: rosterFormView({ text: "" }) });
  });

  router.post("/courses/:slug/roster", (request, response) => {
    const { actor } = request;
    const { slug } = request.params;
    const seat = seatIn(site, actor, slug, "instructor");
    const form = rosterForm(request);
    const previewed = field(request, "_previewed");
    return handleForm(
      response,
      async () => {
        const roster = await openRoster(site, actor, slug, form.file?.bytes ?? form.text, form);
        const report = importRoster(site, actor, slug, roster, { previewed });
        if (report.imported) {
          flash(request, message("roster.done", report.counts));
          return report.slips.length > 0
            ? showSlips(response, seat, report.slips)
            : `/courses/${slug}/people`;
        }
        return showRoster(response.status(report.faults.length > 0 ? 422 : 200), seat, {
          form: rosterFormView(form, roster.layout),
          report,
          stale: previewed !== "",
          hasWork: report.faults.length === 0 && report.counts.keep < report.students.length,
        });
      },
      (error) => {
        const needsEncoding = ["roster.error.encoding", "roster.error.isUtf8"].includes(error.key);
        showRoster(response, seat, { form: rosterFormView(form), error, needsEncoding });
      },
    );
  });
}

function slipPages(router: Router, site: Site): void {
  const show = (response: Response, seat: Seat, error?: Message): void => {
    const waiting = awaitingActivation(site, seat);
    render(response, "courses/roster/waiting", {
      title: message("roster.slips.title"),
      seat,
      error,
      waiting,
      manageable: waiting.filter(({ manageable }) => manageable).length,
      username: field(response.req, "username"),
    });
  };

  router.get("/courses/:slug/slips", ({ actor, params }, response) =>
    show(response, seatIn(site, actor, params.slug, "instructor")),
  );

  router.post("/courses/:slug/slips", (request, response) => {
    const { actor, params } = request;
    const seat = seatIn(site, actor, params.slug, "instructor");
    const username = field(request, "all") ? undefined : field(request, "username");
    return handleForm(
      response,
      () => showSlips(response, seat, issueSlips(site, actor, params.slug, username)),
      (error) => show(response, seat, error),
    );
  });
}

export function rosterPages(router: Router, site: Site): void {
  importPages(router, site);
  slipPages(router, site);
}

import type { Response, Router } from "express";
import { type Seat, seatIn } from "../../../actions/courses/find.js";
import { importRoster, openRoster } from "../../../actions/courses/roster/import.js";
import type { Site } from "../../../actions/site.js";
import { message } from "../../../rules/message.js";
import { field, flash, handleForm } from "../../forms.js";
import { render } from "../../views.js";
import { postedAnswers, rosterForm, rosterFormView } from "./roster-form.js";
import { slipPages, slipsPath } from "./slips.js";

function showRoster(response: Response, seat: Seat, page: object): undefined {
  render(response, "courses/roster/import", { title: message("roster.title"), seat, ...page });
}

export function rosterPages(router: Router, site: Site): void {
  const forms = slipPages(router, site);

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
    const act = async (): Promise<string | undefined> => {
      const roster = await openRoster(site, actor, slug, form.file?.bytes ?? form.text, form);
      const answers = postedAnswers(request, () => importRoster(site, actor, slug, roster, { dryRun: true }));
      const report = importRoster(site, actor, slug, roster, { previewed, ...answers });
      if (report.imported) {
        flash(request, message("roster.done", report.counts));
        return report.slips.length > 0
          ? forms.keep(request, slipsPath(seat), report.slips)
          : `/courses/${slug}/people`;
      }
      return showRoster(response.status(report.faults.length > 0 ? 422 : 200), seat, {
        form: rosterFormView(form, roster.layout),
        report,
        stale: previewed !== "",
        offersAll: report.matches.filter(({ same }) => !same).length > 1,
        hasWork:
          report.faults.length === 0 &&
          (report.counts.keep < report.students.length || report.matches.length > 0),
      });
    };
    return handleForm(
      response,
      () => forms.actOnce(request, act),
      (error) => {
        const needsEncoding = ["roster.error.encoding", "roster.error.isUtf8"].includes(error.key);
        showRoster(response, seat, { form: rosterFormView(form), error, needsEncoding });
      },
    );
  });
}

import type { Request, Response, Router } from "express";
import { registrationOf } from "../../../actions/accounts/registration.js";
import { createTitledCourse } from "../../../actions/courses/create.js";
import { seatIn } from "../../../actions/courses/find.js";
import {
  changeCourse,
  deleteCourse,
  JOININGS,
  lossByDeleting,
  obstacleToDeletingCourse,
} from "../../../actions/courses/settings.js";
import { demandRevision, revisionOf } from "../../../actions/revisions.js";
import type { Site } from "../../../actions/site.js";
import { demand } from "../../../rules/accounts/access.js";
import { type Course, LEADERBOARDS } from "../../../rules/courses/course.js";
import { type Message, message } from "../../../rules/message.js";
import { zoneChoices } from "../../../rules/times.js";
import { field, flash, handleForm } from "../../forms.js";
import { ownAddress } from "../../own-address.js";
import { basisOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";

function showNew(response: Response, error?: Message): void {
  const request = response.req;
  const timeZone = field(request, "timeZone") || Intl.DateTimeFormat().resolvedOptions().timeZone;
  render(response, "courses/new", {
    title: message("courseSetup.new"),
    error,
    form: { title: field(request, "title"), slug: field(request, "slug"), timeZone },
    zones: zoneChoices(timeZone),
  });
}

/** A field that this form does not have changes nothing. */
function posted(request: Request, name: string): string | undefined {
  return request.body?.[name] === undefined ? undefined : field(request, name);
}

function editedPartOf({ title, timeZone, leaderboard }: Course): unknown {
  return [title, timeZone, leaderboard];
}

export function courseSettingsPages(router: Router, site: Site): void {
  const showSettings = (
    response: Response,
    slug: string,
    page: { error?: Message; deleting?: true },
  ): void => {
    const request = response.req;
    const seat = seatIn(site, request.actor, slug, "instructor");
    const { course } = seat;
    const [title, timeZone = "", leaderboard] = (["title", "timeZone", "leaderboard"] as const).map(
      (name) => posted(request, name) ?? course[name],
    );
    render(response, "courses/settings", {
      ...page,
      title: course.title,
      seat,
      form: { title, timeZone, leaderboard },
      zones: zoneChoices(timeZone),
      revision: revisionFor(request, revisionOf(editedPartOf(course)), page.error),
      joiningRevision: revisionOf(course.joinCode),
      leaderboards: LEADERBOARDS,
      link: ownAddress(request, `/join?code=${course.joinCode}`),
      registration: registrationOf(site),
      undeletable: obstacleToDeletingCourse(site, course),
      loss: lossByDeleting(site, seat),
    });
  };

  router.get("/new-course", ({ actor }, response) => {
    demand(actor, "instructor");
    showNew(response);
  });

  router.post("/new-course", (request, response) => {
    const act = async (): Promise<string> => {
      const { slug } = await createTitledCourse(site, request.actor, {
        title: field(request, "title"),
        slug: field(request, "slug"),
        timeZone: posted(request, "timeZone"),
      });
      flash(request, message("courseSetup.created"));
      return `/courses/${slug}/people`;
    };
    return handleForm(response, act, (error) => showNew(response, error));
  });

  router.get("/courses/:slug/settings", ({ params }, response) => showSettings(response, params.slug, {}));

  router.post("/courses/:slug/settings", (request, response) => {
    const { slug } = request.params;
    const act = (): string => {
      const { course } = seatIn(site, request.actor, slug, "instructor");
      demandRevision(basisOf(request), field(request, "joining") ? course.joinCode : editedPartOf(course));
      changeCourse(site, request.actor, slug, {
        title: posted(request, "title"),
        timeZone: posted(request, "timeZone"),
        leaderboard: LEADERBOARDS.find((mode) => mode === field(request, "leaderboard")),
        joining: JOININGS.find((joining) => joining === field(request, "joining")),
      });
      flash(request, message("problem.settings.saved"));
      return `/courses/${slug}/settings`;
    };
    return handleForm(response, act, (error) => showSettings(response, slug, { error }));
  });

  router.post("/courses/:slug/delete", (request, response) => {
    const { slug } = request.params;
    const act = (): string => {
      deleteCourse(site, request.actor, slug, field(request, "confirm"));
      flash(request, message("courseSetup.audit.deleted", { slug }));
      return "/courses";
    };
    return handleForm(response, act, (error) => showSettings(response, slug, { error, deleting: true }));
  });
}

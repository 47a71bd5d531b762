import type { Request, Response, Router } from "express";
import { registrationOf } from "../../../actions/accounts/registration.js";
import { createTitledCourse } from "../../../actions/courses/create.js";
import { seatIn } from "../../../actions/courses/find.js";
import {
  changeCourse,
  courseSettings,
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
import { field, fields, flash, formAction, formPage } from "../../forms.js";
import { ownAddress } from "../../own-address.js";
import { basisOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";
import { changeOfForm, type Form, filledForm, postedForm } from "../settings-form.js";

const DELETE = "/courses/:slug/delete";

function showNew(request: Request, response: Response, error?: Message): void {
  demand(request.actor, "instructor");
  const timeZone = field(request, "timeZone") || Intl.DateTimeFormat().resolvedOptions().timeZone;
  render(response, "courses/new", {
    title: message("courseSetup.new"),
    error,
    form: { ...fields(request, "title", "slug"), timeZone },
    zones: zoneChoices(timeZone),
  });
}

function savedForm(course: Course): Form<typeof courseSettings> {
  return filledForm(courseSettings, course, course.timeZone);
}

/** The page's other forms leave the settings as they are. */
function shownForm(request: Request, course: Course): Form<typeof courseSettings> {
  return request.body?.title === undefined ? savedForm(course) : postedForm(courseSettings, request);
}

export function courseSettingsPages(router: Router, site: Site): void {
  const show = (request: Request<{ slug: string }>, response: Response, error?: Message): void => {
    const seat = seatIn(site, request.actor, request.params.slug, "instructor");
    const { course } = seat;
    const form = shownForm(request, course);
    render(response, "courses/settings", {
      error,
      deleting: request.route.path === DELETE,
      title: course.title,
      seat,
      form,
      zones: zoneChoices(form.timeZone),
      revision: revisionFor(request, revisionOf(savedForm(course)), error),
      joiningRevision: revisionOf(course.joinCode),
      leaderboards: LEADERBOARDS,
      link: ownAddress(request, `/join?code=${course.joinCode}`),
      registration: registrationOf(site),
      undeletable: obstacleToDeletingCourse(site, course),
      loss: lossByDeleting(site, seat),
    });
  };

  formPage(router, "/new-course", showNew, async (request) => {
    const { slug } = await createTitledCourse(site, request.actor, {
      ...fields(request, "title", "slug"),
      timeZone: request.body?.timeZone === undefined ? undefined : field(request, "timeZone"),
    });
    flash(request, message("courseSetup.created"));
    return `/courses/${slug}/people`;
  });

  formPage(router, "/courses/:slug/settings", show, (request) => {
    const { slug } = request.params;
    const { course } = seatIn(site, request.actor, slug, "instructor");
    demandRevision(basisOf(request), field(request, "joining") ? course.joinCode : savedForm(course));
    changeCourse(site, request.actor, slug, {
      ...changeOfForm(courseSettings, shownForm(request, course)),
      joining: JOININGS.find((joining) => joining === field(request, "joining")),
    });
    flash(request, message("problem.settings.saved"));
    return `/courses/${slug}/settings`;
  });

  formAction(router, DELETE, show, (request) => {
    const { slug } = request.params;
    deleteCourse(site, request.actor, slug, field(request, "confirm"));
    flash(request, message("courseSetup.audit.deleted", { slug }));
    return "/courses";
  });
}

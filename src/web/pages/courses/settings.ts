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
import { field, flash, handleForm } from "../../forms.js";
import { ownAddress } from "../../own-address.js";
import { basisOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";
import { changeOfForm, type Form, filledForm, postedForm } from "../settings-form.js";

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

function savedForm(course: Course): Form<typeof courseSettings> {
  return filledForm(courseSettings, course, course.timeZone);
}

/** The page's other forms leave the settings as they are. */
function shownForm(request: Request, course: Course): Form<typeof courseSettings> {
  return request.body?.title === undefined ? savedForm(course) : postedForm(courseSettings, request);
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
    const form = shownForm(request, course);
    render(response, "courses/settings", {
      ...page,
      title: course.title,
      seat,
      form,
      zones: zoneChoices(form.timeZone),
      revision: revisionFor(request, revisionOf(savedForm(course)), page.error),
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
        timeZone: request.body?.timeZone === undefined ? undefined : field(request, "timeZone"),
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
      demandRevision(basisOf(request), field(request, "joining") ? course.joinCode : savedForm(course));
      changeCourse(site, request.actor, slug, {
        ...changeOfForm(courseSettings, shownForm(request, course)),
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

import type { Response, Router } from "express";
import { registrationOf } from "../../../actions/accounts/registration.js";
import { type Invitation, invitationBy, joinCourse } from "../../../actions/courses/join.js";
import { listCourses } from "../../../actions/courses/list.js";
import type { Site } from "../../../actions/site.js";
import { demand } from "../../../rules/accounts/access.js";
import { type Message, message } from "../../../rules/message.js";
import { fields, flash, handleForm, queryText } from "../../forms.js";
import { render } from "../../views.js";

export function courseListPages(router: Router, site: Site): void {
  const showJoining = (response: Response, code: string, page: { course?: object; error?: Message }): void =>
    render(response, "courses/join", {
      ...page,
      title: message("courseSetup.join.title"),
      code,
      next: `/join?${new URLSearchParams({ code })}`,
      registration: registrationOf(site),
      ...fields(response.req, "realName", "studentNumber"),
    });

  const enter = ({ req }: Response, { course, member }: Invitation): string => {
    flash(
      req,
      message(member ? "courseSetup.join.already" : "courseSetup.join.done", { title: course.title }),
    );
    return `/courses/${course.slug}`;
  };

  router.get("/courses", ({ actor }, response) => {
    render(response, "courses/list", {
      title: message("courseSetup.title"),
      courses: listCourses(site, actor),
    });
  });

  router.get("/join", (request, response) => {
    const code = queryText(request, "code");
    // A visitor's guesses could not be counted, so they learn nothing of the code.
    if (!request.actor || code === "") return showJoining(response, code, {});
    const act = (): string | undefined => {
      const invitation = invitationBy(site, request.actor, code);
      if (invitation.member) return enter(response, invitation);
      showJoining(response, code, invitation);
      return undefined;
    };
    return handleForm(response, act, (error) => showJoining(response, code, { error }));
  });

  router.post("/join", (request, response) => {
    demand(request.actor, "student");
    const { code, realName, studentNumber } = fields(request, "code", "realName", "studentNumber");
    let course: object | undefined;
    const act = (): string => {
      course = invitationBy(site, request.actor, code).course;
      return enter(response, joinCourse(site, request.actor, { code, realName, studentNumber }));
    };
    return handleForm(response, act, (error) => showJoining(response, code, { course, error }));
  });
}

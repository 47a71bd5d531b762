import type { Request, Response, Router } from "express";
import { roleIn, seatIn } from "../../../actions/courses/find.js";
import {
  addMember,
  changeMember,
  findMember,
  type MemberChange,
  removeMember,
} from "../../../actions/courses/people.js";
import { listMembers } from "../../../actions/courses/people-list.js";
import { mayGiveSlip } from "../../../actions/courses/roster/slips.js";
import { demandRevision, revisionOf } from "../../../actions/revisions.js";
import type { Site } from "../../../actions/site.js";
import { COURSE_ROLES, hasCourseRole } from "../../../rules/courses/course.js";
import { PARTICULARS } from "../../../rules/courses/typed-particulars.js";
import { type Message, message } from "../../../rules/message.js";
import { pageAmong } from "../../../rules/paging.js";
import { field, fields, flash, formPage, queryText, requestedPage } from "../../forms.js";
import { basisOf, revisionFor } from "../../revisions.js";
import { render } from "../../views.js";

const STUDENTS_PER_PAGE = 100;

function postedMember(request: Request): MemberChange {
  return {
    ...fields(request, ...PARTICULARS),
    role: COURSE_ROLES.find((role) => role === field(request, "role")),
  };
}

function editedPartOf(member: ReturnType<typeof findMember>): unknown {
  return [member.role, ...PARTICULARS.map((name) => member[name])];
}

export function coursePeoplePages(router: Router, site: Site): void {
  const showPeople = (request: Request<{ slug: string }>, response: Response, error?: Message): void => {
    const { slug } = request.params;
    const seat = seatIn(site, request.actor, slug, "assistant");
    const filter = {
      search: queryText(request, "search"),
      section: queryText(request, "section"),
      waiting: queryText(request, "waiting") !== "",
    };
    const { members, ...totals } = listMembers(site, request.actor, slug, filter);
    const students = members.filter(({ role }) => role === "student");
    render(response, "courses/people", {
      title: seat.course.title,
      error,
      seat,
      filter,
      filtered: Object.values(filter).some(Boolean),
      totals,
      found: students.length,
      courseStaff: members.filter(({ role }) => role !== "student"),
      students: pageAmong({ ...requestedPage(request), limit: STUDENTS_PER_PAGE }, students),
      form: { ...postedMember(request), username: field(request, "username") },
      roles: COURSE_ROLES,
    });
  };

  const showMember = (
    request: Request<{ slug: string; username: string }>,
    response: Response,
    error?: Message,
  ): void => {
    const { slug, username } = request.params;
    const seat = seatIn(site, request.actor, slug, "instructor");
    const member = findMember(site, request.actor, slug, username);
    const form = error && field(request, "remove") === "" ? postedMember(request) : member;
    render(response, "courses/member", {
      title: seat.course.title,
      error,
      seat,
      member,
      givesSlip: mayGiveSlip(site, seat, member.userId),
      form,
      revision: revisionFor(request, revisionOf(editedPartOf(member)), error),
      roles: COURSE_ROLES,
    });
  };

  formPage(router, "/courses/:slug/people", showPeople, (request) => {
    const { slug } = request.params;
    const wanted = { ...postedMember(request), username: field(request, "username") };
    const { username } = addMember(site, request.actor, slug, wanted);
    flash(request, message("courseSetup.people.added", { username }));
    return `/courses/${slug}/people`;
  });

  formPage(router, "/courses/:slug/people/:username", showMember, (request) => {
    const { slug, username } = request.params;
    const { account, course } = seatIn(site, request.actor, slug, "instructor");
    const removing = field(request, "remove") !== "";
    demandRevision(basisOf(request), editedPartOf(findMember(site, account, slug, username)));
    if (removing) removeMember(site, account, slug, username);
    else changeMember(site, account, slug, username, postedMember(request));
    flash(request, message(removing ? "courseSetup.people.removed" : "problem.settings.saved", { username }));
    // An instructor may have just given up their own place.
    return hasCourseRole(roleIn(site, account, course.id), "assistant")
      ? `/courses/${slug}/people`
      : "/courses";
  });
}

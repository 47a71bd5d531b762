import { z } from "zod";
import type { Actor } from "../../rules/accounts/access.js";
import { newInviteCode } from "../../rules/accounts/secrets.js";
import { type Course, LEADERBOARDS } from "../../rules/courses/course.js";
import { type Change, setting } from "../../rules/fields.js";
import { type Message, message } from "../../rules/message.js";
import { Refusal, refuseFor } from "../../rules/refusal.js";
import { checkedZone } from "../../rules/times.js";
import { assignmentsOf } from "../../store/courses/assignments.js";
import { membersOfCourse } from "../../store/courses/courses.js";
import { countPrivateProblems, deleteCourseRow, saveCourse } from "../../store/courses/settings.js";
import { listsOf } from "../../store/training/lists.js";
import { audit } from "../operations/audit.js";
import { checkedTitle } from "../problems/authoring/texts.js";
import type { Site } from "../site.js";
import { type Seat, seatIn } from "./find.js";

export const JOININGS = ["on", "off", "renew"] as const;

export const courseSettings = z.object({
  title: setting(z.string(), { flag: ["--title <text>", "a new title"] }),
  timeZone: setting(z.string(), { flag: ["--time-zone <name>", "in which its deadlines are typed"] }),
  leaderboard: setting(z.enum(LEADERBOARDS), { flag: ["--leaderboard <mode>", "what students see of it"] }),
});

export const courseChange = courseSettings.extend({
  joining: setting(z.enum(JOININGS).describe("Joining by code. `on` keeps the code if there is one."), {
    flag: ["--joining <switch>", "by a code, which renew replaces"],
  }),
});

type CourseChange = Change<typeof courseChange>;

function codeAfter({ joinCode }: Course, joining: CourseChange["joining"]): string | null {
  if (joining === undefined) return joinCode;
  if (joining === "off") return null;
  return (joining === "on" && joinCode) || newInviteCode();
}

export function changeCourse(site: Site, actor: Actor, slug: string, change: CourseChange): Course {
  const changed = site.db.transaction(() => {
    const { course: before, account } = seatIn(site, actor, slug, "instructor");
    const course: Course = {
      ...before,
      title: checkedTitle(change.title ?? before.title),
      timeZone: checkedZone(change.timeZone ?? before.timeZone),
      leaderboard: change.leaderboard ?? before.leaderboard,
      joinCode: codeAfter(before, change.joining),
    };
    saveCourse(site.db, course);
    for (const name of [...courseSettings.keyof().options, "joinCode" as const]) {
      if (course[name] === before[name]) continue;
      const values = { slug, setting: message(`courseSetup.field.${name}`) };
      audit(site, account, message("courseSetup.audit.changed", values));
    }
    return course;
  });
  site.events.publish(`course:${changed.id}`);
  return changed;
}

/** What deleting the course would lose; nothing if it has no assignment or list, and nobody else is in it. */
export function lossByDeleting(
  site: Site,
  { course, account }: Seat,
): { people: number; assignments: number; lists: number } | undefined {
  const people = membersOfCourse(site.db, course.id).filter(({ userId }) => userId !== account.id).length;
  const assignments = assignmentsOf(site.db, course.id).length;
  const lists = listsOf(site.db, course.id).length;
  return people + assignments + lists > 0 ? { people, assignments, lists } : undefined;
}

/** Its private problems must neither vanish nor become everyone's unasked. */
export function obstacleToDeletingCourse(site: Site, course: Course): Message | undefined {
  const count = countPrivateProblems(site.db, course.id);
  return count > 0 ? message("courseSetup.error.hasProblems", { count }) : undefined;
}

/** If anything would be lost, `confirmation` must be the slug. Accounts and submissions stay. */
export function deleteCourse(site: Site, actor: Actor, slug: string, confirmation = ""): void {
  const id = site.db.transaction(() => {
    const seat = seatIn(site, actor, slug, "instructor");
    refuseFor("conflict", obstacleToDeletingCourse(site, seat.course));
    if (lossByDeleting(site, seat) && confirmation.normalize("NFKC").trim().toLowerCase() !== slug)
      throw new Refusal("conflict", "courseSetup.error.unconfirmed", { slug });
    deleteCourseRow(site.db, seat.course.id);
    audit(site, seat.account, message("courseSetup.audit.deleted", { slug }));
    return seat.course.id;
  });
  site.events.publish(`course:${id}`);
}

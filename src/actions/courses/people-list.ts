import type { Actor } from "../../rules/accounts/access.js";
import type { Member } from "../../rules/courses/course.js";
import { comparable } from "../../rules/courses/typed-particulars.js";
import { naturally } from "../../rules/natural-order.js";
import { unactivatedIn } from "../../store/accounts/activations.js";
import { membersOfCourse } from "../../store/courses/courses.js";
import type { Site } from "../site.js";
import { seatIn } from "./find.js";

export interface MemberFilter {
  /** Part of a username, name, student number or e-mail address. */
  readonly search?: string;
  readonly section?: string;
  /** Only those who have not activated their account. */
  readonly waiting?: boolean;
}

interface ListedMember extends Member {
  readonly activated: boolean;
}

/** The counts and sections are of the whole course, whatever the filter. */
interface MemberList {
  readonly members: ListedMember[];
  readonly students: number;
  readonly waiting: number;
  readonly sections: string[];
}

function matches(member: ListedMember, { search = "", section, waiting }: MemberFilter): boolean {
  if (waiting && member.activated) return false;
  if (section && comparable(member.section) !== comparable(section)) return false;
  const { username, realName, studentNumber, email } = member;
  return [username, realName, studentNumber, email].some((text) =>
    comparable(text).includes(comparable(search)),
  );
}

export function listMembers(site: Site, actor: Actor, slug: string, filter: MemberFilter): MemberList {
  const { course } = seatIn(site, actor, slug, "assistant");
  const waiting = unactivatedIn(site.db, course.id);
  const all = membersOfCourse(site.db, course.id)
    .map((member) => ({ ...member, activated: !waiting.has(member.userId) }))
    .sort((a, b) => naturally(a.username, b.username));
  return {
    members: all.filter((member) => matches(member, filter)),
    students: all.filter(({ role }) => role === "student").length,
    waiting: waiting.size,
    sections: [...new Set(all.flatMap(({ section }) => section ?? []))].sort(naturally),
  };
}

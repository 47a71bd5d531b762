import type { Localized } from "../message.js";
import type { AssignmentSettings } from "./assignment.js";

/** A role in one course, whatever the account's role on the site. Assistants grade; instructors also set the course up. */
export const COURSE_ROLES = ["student", "assistant", "instructor"] as const;
export type CourseRole = (typeof COURSE_ROLES)[number];

/** How students see each other on their course's leaderboard. */
export const LEADERBOARDS = ["nicknames", "names", "hidden"] as const;

export interface Course {
  readonly id: number;
  readonly slug: string;
  readonly title: string;
  /** An IANA name. Its times are typed and announced in this zone. */
  readonly timeZone: string;
  /** Null while nobody may join by code. */
  readonly joinCode: string | null;
  readonly leaderboard: (typeof LEADERBOARDS)[number];
}

/** What a roster says of someone. Only they and their course's staff may see it. */
export interface Particulars {
  readonly realName: string | null;
  readonly studentNumber: string | null;
  readonly email: string | null;
  readonly section: string | null;
}

/** What a roster calls someone in the system that it came from, which finds them by it when grades go back. */
export interface OutsideNames {
  readonly canvasId: string | null;
  /** The whole of the roster's username cell, which may be an address. */
  readonly login: string | null;
}

/** All that a course records of who someone is. It outlasts their removal. */
export interface MemberRecord extends Particulars, OutsideNames {
  /** They typed it themselves on joining by code, and no member of staff has confirmed it. */
  readonly selfDeclared: boolean;
}

export const BLANK_RECORD: MemberRecord = {
  realName: null,
  studentNumber: null,
  email: null,
  section: null,
  canvasId: null,
  login: null,
  selfDeclared: false,
};

export interface Member extends MemberRecord {
  readonly userId: number;
  readonly username: string;
  readonly role: CourseRole;
}

export interface Assignment extends AssignmentSettings {
  readonly id: number;
  readonly courseId: number;
}

export interface AssignedProblem {
  readonly problemId: number;
  readonly slug: string;
  readonly title: Localized;
  /** The points that a full score earns. */
  readonly weight: number;
}

export function hasCourseRole(role: CourseRole | undefined, least: CourseRole): boolean {
  return role !== undefined && COURSE_ROLES.indexOf(role) >= COURSE_ROLES.indexOf(least);
}

import { z } from "zod";
import { COURSE_ROLES, type Member } from "../../rules/courses/course.js";
import type { Seat } from "./find.js";
import type { ListedMember } from "./people-list.js";
import { courseSettings } from "./settings.js";

export const courseSchema = z
  .object({
    slug: z.string(),
    ...courseSettings.shape,
    role: z.enum(COURSE_ROLES).describe("Your own."),
    joinCode: z.string().nullable().describe("Null unless joining is on and you are an instructor of it."),
  })
  .meta({ id: "Course" });

export function courseJson({ course, role, teaches }: Seat): z.input<typeof courseSchema> {
  return courseSchema.parse({ ...course, role, joinCode: teaches ? course.joinCode : null });
}

export const changeable = z.strictObject({
  role: z.enum(COURSE_ROLES),
  realName: z.string().nullable(),
  studentNumber: z.string().nullable(),
  email: z.string().nullable(),
  section: z.string().nullable(),
});
export const member = changeable.extend({ username: z.string() });
export const listedMember = member.extend({
  activated: z.boolean().describe("False until an account that a roster made has been given a password."),
});

export function memberJson(from: Member): z.input<typeof member> {
  const { username, role, realName, studentNumber, email, section } = from;
  return { username, role, realName, studentNumber, email, section };
}

export function listedMemberJson(from: ListedMember): z.input<typeof listedMember> {
  return { ...memberJson(from), activated: from.activated };
}

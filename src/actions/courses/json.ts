import { z } from "zod";
import { COURSE_ROLES } from "../../rules/courses/course.js";
import type { Seat } from "./find.js";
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

export const member = z.object({
  username: z.string(),
  role: z.enum(COURSE_ROLES),
  realName: z.string().nullable(),
  studentNumber: z.string().nullable(),
  email: z.string().nullable(),
  section: z.string().nullable(),
});

export const listedMember = member.extend({
  activated: z.boolean().describe("False until an account that a roster made has been given a password."),
});

import type { Member, Particulars } from "../rules/courses/course.js";
import type { Grade, Try } from "../rules/courses/grades.js";

type Dated<Item> = Omit<Item, "createdAt"> & { createdAt: string };

export type StudentJson = Pick<Member, "username" | keyof Particulars>;
export type GradeJson = Omit<Grade, "override"> & { override: Dated<NonNullable<Grade["override"]>> | null };

function dated<Item extends { createdAt: number }>(item: Item): Dated<Item> {
  return { ...item, createdAt: new Date(item.createdAt).toISOString() };
}

export function studentJson({ username, realName, studentNumber, email, section }: Member): StudentJson {
  return { username, realName, studentNumber, email, section };
}

export function gradeJson({ problem: _, override, ...grade }: Grade & { problem?: unknown }): GradeJson {
  return { ...grade, override: override && dated(override) };
}

export const tryJson: (one: Try) => Dated<Try> = dated;

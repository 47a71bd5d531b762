import { expect, it } from "vitest";
import { isWithheld } from "../../src/rules/contests/withholding.js";

const VIEWERS = {
  visitor: undefined,
  sender: { id: 1, role: "student" },
  assistant: { id: 2, role: "student" },
  instructor: { id: 3, role: "instructor" },
};

it.each([
  [null, "AC", []],
  ["public", "AC", ["visitor", "assistant"]],
  ["owner", "AC", ["visitor", "sender", "assistant"]],
  ["owner", null, ["visitor", "sender", "assistant"]],
  ["owner", "CE", ["visitor", "assistant"]],
])("a result withheld from %s with the verdict %s is kept from %j", (withheldFrom, verdict, names) => {
  const sent = { userId: 1, withheldFrom, verdict };
  expect(Object.keys(VIEWERS).filter((name) => isWithheld(VIEWERS[name], sent))).toEqual(names);
});

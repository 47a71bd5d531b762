import { followedBy, type Message, message } from "../message.js";
import { inSentence } from "./growth.js";
import type { LargeInput } from "./help.js";

/** All three languages group digits alike. */
const grouped = (size: number): string => size.toLocaleString("en");

/** What was seen, and no more: size is blamed only where the bisection showed it to be the cause. */
export function findingOn({ size, rightUpTo, meaning, shape }: LargeInput): Message {
  const values = { size: inSentence(meaning), failed: grouped(size) };
  const finding =
    rightUpTo === undefined
      ? message("large.failsAt", values)
      : message("large.failsFrom", { ...values, passed: grouped(rightUpTo) });
  return followedBy(finding, message("large.shape", { shape }));
}

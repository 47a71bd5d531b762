import { followedBy, type Message, message } from "../message.js";
import { inSentence } from "./growth.js";
import type { LargeInput } from "./help.js";

/** All three languages group digits alike. */
const grouped = (size: number): string => size.toLocaleString("en");

const EXCERPT_CHARACTERS = 400;

export function excerptOf(input: string): string {
  return input.length > EXCERPT_CHARACTERS ? `${input.slice(0, EXCERPT_CHARACTERS)}…` : input;
}

/** What was seen, and no more: size is blamed only where the bisection showed it to be the cause. */
export function findingOn({ size, rightUpTo, meaning, shape }: LargeInput): Message {
  const values = { size: inSentence(meaning), failed: grouped(size) };
  const finding =
    rightUpTo === undefined
      ? message("large.failsAt", values)
      : message("large.failsFrom", { ...values, passed: grouped(rightUpTo) });
  return followedBy(finding, message("large.shape", { shape }));
}

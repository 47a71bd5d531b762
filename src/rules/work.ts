import type { Digest } from "./problem.js";

/** An output, with the input that it answered as that was when it was sent. */
export interface Answer {
  readonly name: string;
  readonly group: string;
  readonly round: number;
  /** Shared by all students, so its answer is never shown to them. */
  readonly handout: boolean;
  readonly input: Digest;
  readonly answer: Digest;
  readonly output: Digest;
  /** The answer to the input that this one replaced. */
  readonly formerAnswer?: Digest;
}

export interface AnswersWork {
  readonly kind: "answers";
  readonly answers: readonly Answer[];
}

/** What a submission hands in. */
export type Work = AnswersWork;

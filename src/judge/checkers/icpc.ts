import { ANSWER, type Convention, INPUT, joined, keptText, type Reading } from "./convention.js";

const ACCEPTED = 42;
const REJECTED = 43;
const MESSAGES = ["teammessage.txt", "judgemessage.txt"];
const ERROR = "judgeerror.txt";
const SCORE = "score.txt";
const MULTIPLIER = "score_multiplier.txt";

/** An ICPC interactor is called and read in the same way. The feedback folder is the working folder. */
export const icpc: Convention = {
  args: () => [INPUT, ANSWER, "./"],
  readsStdin: true,
  keep: [...MESSAGES, ERROR, SCORE, MULTIPLIER],
  read(ending, scores = "absolute"): Reading {
    const { exitCode, stderr } = ending;
    const messages = joined(...MESSAGES.map((name) => keptText(ending, name)));
    const words = messages || stderr;
    if (exitCode === REJECTED) return { status: "rejected", words };
    if (exitCode !== ACCEPTED)
      return { status: "unknown", words: joined(keptText(ending, ERROR), messages, stderr) };

    const [score, multiplier] = [keptText(ending, SCORE), keptText(ending, MULTIPLIER)];
    if (score !== undefined && multiplier !== undefined) return { status: "twoScores", words };
    const text = score ?? multiplier;
    const scale = score === undefined ? "fraction" : scores;
    return { status: "accepted", score: text === undefined ? undefined : { text, scale }, words };
  },
};

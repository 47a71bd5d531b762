import { ANSWER, type CheckerOutcome, type Convention, INPUT, joined, keptText } from "./convention.js";

const ACCEPTED = 42;
const REJECTED = 43;
const FOR_TEAM = "teammessage.txt";
const FOR_JUDGES = "judgemessage.txt";
const ERROR = "judgeerror.txt";
const SCORE = "score.txt";
const MULTIPLIER = "score_multiplier.txt";

/** An ICPC interactor is called and read in the same way. The feedback folder is the working folder. */
export const icpc: Convention = {
  args: () => [INPUT, ANSWER, "./"],
  readsStdin: true,
  keep: [FOR_TEAM, FOR_JUDGES, ERROR, SCORE, MULTIPLIER],
  read(ending, scores = "absolute"): CheckerOutcome {
    const { exitCode, stderr } = ending;
    const [words = "", forJudges] = [keptText(ending, FOR_TEAM), keptText(ending, FOR_JUDGES)];
    const said = { words, staffWords: forJudges || stderr };
    if (exitCode === REJECTED) return { status: "rejected", ...said };
    if (exitCode !== ACCEPTED)
      return { status: "unknown", words: joined(keptText(ending, ERROR), words, forJudges, stderr) };

    const [score, multiplier] = [keptText(ending, SCORE), keptText(ending, MULTIPLIER)];
    if (score !== undefined && multiplier !== undefined) return { status: "twoScores", ...said };
    const text = score ?? multiplier;
    const scale = score === undefined ? "fraction" : scores;
    return { status: "accepted", score: text === undefined ? undefined : { text, scale }, ...said };
  },
};

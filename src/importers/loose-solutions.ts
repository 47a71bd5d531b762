import { posix } from "node:path";
import type { TreeFile } from "../files/tree.js";
import { CODE, SOLUTION } from "./programs.js";

const SOURCE = new RegExp(CODE, "i");
const RIGHT =
  /^(std|sol|soln|solutions?|solve|solver|ac|accepted|model|correct|ref|reference|oracle|标程|標程|正解|题解|題解)$/;
const SOMETHING_ELSE =
  /^(gen\w*|\w*gen|mk\w*|make\w*|maker?|rand\w*|data\w*|val|valid\w*|verif\w*|check\w*|chk|spj|judge\w*|grader|interact\w*|testlib|brute\w*|bf|force|baoli|naive|slow|wrong|wa|tle|mle|re|bug\w*|partial|\d*pts|template|starter|skeleton|stub|duipai|run|config|setup|暴力|对拍|對拍|生成\S*|造数据)$/;

/** The words of a path, so that `p1_std2.cpp` and `solutions/a.py` each show theirs. */
function wordsOf(path: string): string[] {
  const { dir, name } = posix.parse(path.toLowerCase());
  return `${dir}/${name}`.split(/[^\p{L}]+/u).filter(Boolean);
}

/**
 * The sources that are probably right: those that are called so, or else a lone one, in however many
 * languages. A guess must pass the tests before anything rests on it.
 */
export function likelySolutions(entries: readonly (readonly [path: string, file: TreeFile])[]): TreeFile[] {
  const sources = entries.filter(([path]) => SOURCE.test(path));
  const plausible = sources.filter(([path]) => {
    const words = wordsOf(path.replace(/^(test)?data\//i, ""));
    return SOLUTION.test(posix.basename(path)) || !words.some((word) => SOMETHING_ELSE.test(word));
  });
  const named = plausible.filter(
    ([path]) => SOLUTION.test(posix.basename(path)) || wordsOf(path).some((word) => RIGHT.test(word)),
  );
  const stems = new Set(plausible.map(([path]) => posix.parse(path).name.toLowerCase()));
  const isPlainly = ([path]: (typeof named)[number]): number => Number(SOLUTION.test(posix.basename(path)));
  const chosen = named.length > 0 || stems.size > 1 ? named : plausible;
  return chosen.toSorted((one, other) => isPlainly(other) - isPlainly(one)).map(([, file]) => file);
}

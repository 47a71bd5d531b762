export const SUM = "input()\nprint(sum(map(int, input().split())))\n";
/** Right on the sample, and wrong as soon as a value repeats. */
export const SUM_OF_SET = "input()\nprint(sum(set(map(int, input().split()))))\n";
export const PATTERN = "n: 1..300\na[n]: 1..50\n";

const LISTS = {
  "sample/1": [1, 2, 3],
  1: [7],
  2: [50, 1, 50, 9, 4],
  3: Array.from({ length: 40 }, (_, index) => 1 + ((index * index) % 23)),
  4: Array.from({ length: 300 }, (_, index) => 1 + ((index * 37) % 50)),
};

/** The tests of a problem that asks for the sum of a list. `answerOf` gives what an answer file holds. */
export function listPairs(folder = "", answerOf = (sum) => `${sum}\n`) {
  return Object.fromEntries(
    Object.entries(LISTS).flatMap(([name, list]) => [
      [`${folder}${name}.in`, `${list.length}\n${list.join(" ")}\n`],
      [`${folder}${name}.ans`, answerOf(list.reduce((sum, value) => sum + value))],
    ]),
  );
}

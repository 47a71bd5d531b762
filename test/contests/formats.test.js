import { expect, it } from "vitest";
import { readCatalogue } from "../../src/resources/catalogue.js";
import { FORMATS, SCORINGS } from "../../src/rules/contests/formats/index.js";

const run = (id, verdict, score) => ({
  id,
  participantId: 1,
  problemId: 1,
  elapsedMs: id * 60_000,
  verdict,
  score,
});

it.each(SCORINGS)("%s has its words in scoring.yaml", (name) => {
  const parts = Object.entries(readCatalogue("en").scoring).filter(([, words]) => name in words);
  // Event feeds are made for ICPC, so only the others need a warning.
  expect(parts.map(([part]) => part)).toEqual(["name", "about", "rules"]);
});

it.each(SCORINGS)(
  "%s counts a right program, awaits an unjudged one and forgives a judge's error",
  (name) => {
    const tally = (...runs) => FORMATS[name].tally(runs, { penaltyMinutes: 20 });
    const [right, unjudged, failed] = [run(3, "AC", 100), run(2, null, 0), run(1, "JE", 0)];
    expect(tally(right)).toMatchObject({ tries: 1, solvedBy: right });
    expect(tally(unjudged)).toMatchObject({ tries: 0, score: 0, pending: [unjudged] });
    expect(tally(failed, right)).toEqual(tally(right));
  },
);

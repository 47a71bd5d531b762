import { expect, test, vi } from "vitest";
import { Handover } from "../../src/judge/handover.js";

const programOf = () => ({ discard: vi.fn(async () => {}) });
const buildOf = (text, spec = {}) => ({ spec, language: "c", source: Buffer.from(text) });

test("a program goes to one taker, and only for the very same build", () => {
  const [handover, program] = [new Handover(), programOf()];
  handover.leave(buildOf("a"), program);
  const others = [buildOf("b"), { ...buildOf("a"), language: "cpp" }, buildOf("a", { included: { c: {} } })];
  expect(others.map((build) => handover.take(build))).toEqual([undefined, undefined, undefined]);
  expect(handover.take(buildOf("a", { timeLimitMs: 5 }))).toBe(program);
  expect(handover.take(buildOf("a"))).toBeUndefined();
  expect(program.discard).not.toHaveBeenCalled();
});

test("one that is replaced or crowded out is discarded", () => {
  const [handover, first, second] = [new Handover(), programOf(), programOf()];
  handover.leave(buildOf("a"), first);
  handover.leave(buildOf("a"), second);
  expect([first, second].map(({ discard }) => discard.mock.calls.length)).toEqual([1, 0]);
  for (let other = 0; other < 100; other++) handover.leave(buildOf(`${other}`), programOf());
  expect(second.discard).toHaveBeenCalledOnce();
});

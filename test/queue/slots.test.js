import { expect, it } from "vitest";
import { givingWay } from "../../src/judge/giving-way.js";
import { Slots } from "../../src/queue/slots.js";

it("lets the next in line start when work steps aside, up to a limit", () => {
  const started = [];
  const claim = () => (_, stepAside) => new Promise(() => started.push(stepAside));
  const slots = new Slots(1, claim, () => slots.fill(), expect.unreachable);
  slots.fill();
  expect(started).toHaveLength(1);
  started[0]();
  expect(started).toHaveLength(2);
  for (const stepAside of started) stepAside();
  expect(started).toHaveLength(7);
  slots.stop();
});

it("sends a search to the back once its runs have taken long", async () => {
  const turns = [];
  const program = givingWay({ run: async (_, __, turn) => turns.push(turn) && { wallMs: 1500 } });
  for (let run = 0; run < 3; run++) await program.run("input", {}, { background: true });
  expect(turns).toEqual([false, false, true].map((lengthy) => ({ background: true, lengthy })));
});

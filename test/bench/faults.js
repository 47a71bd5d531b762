// The long run of the fault test. SEED picks another sequence of kills.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { undergoOrdeal } from "../support/faults/ordeal.js";

export default async function measure() {
  const data = mkdtempSync(join(tmpdir(), "assay-bench-"));
  try {
    const { kills, acknowledged, givenUp, recoveryMs, faults } = await undergoOrdeal(data, {
      killsOfEach: 40,
      seed: process.env.SEED ?? "ordeal",
    });
    if (Object.values(faults).some((found) => found.length > 0)) console.error(JSON.stringify(faults));
    const count = (name, measured, target) => ({ name: `faults: ${name}`, measured, unit: "", target });
    return [
      ...Object.entries(kills).map(([way, times]) => count(`kills of a ${way}`, times)),
      count("submissions acknowledged", acknowledged),
      count("JE after three kills, then retried by staff", givenUp),
      ...Object.entries(faults).map(([harm, found]) => count(harm, found.length, 0)),
      { name: "faults: last restart to last verdict", measured: recoveryMs / 1000, unit: "s", target: 10 },
    ];
  } finally {
    rmSync(data, { recursive: true, force: true });
  }
}

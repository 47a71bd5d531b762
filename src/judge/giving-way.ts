import type { Execution, Program } from "../languages/types.js";

const LENGTHY_MS = 2000;

/** The same program, whose runs wait behind those of other searches once they have taken long. */
export function givingWay(program: Program): Program {
  let heldMs = 0;
  return {
    ...program,
    run: async (input, limits, turn): Promise<Execution> => {
      const lengthy = heldMs > LENGTHY_MS;
      const execution = await program.run(input, limits, { background: turn?.background, lengthy });
      heldMs += execution.wallMs;
      return execution;
    },
  };
}

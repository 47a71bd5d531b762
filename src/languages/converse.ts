import { discardOutput } from "../sandbox/output.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Limits, Measurement, Measurements, Turn } from "../sandbox/types.js";
import type { Measure } from "./execute.js";
import type { Start } from "./jury-run.js";
import type { Conversation, Execution, Interlocutor } from "./types.js";

/** An interactor that was waiting for the submission ends within this long of it. */
const PROMPT_MS = 1000;

/** An interactor that was held up by something else leaves the submission looking idle, though it is not to blame. */
function excusing([own, partner]: Measurements): Measurement {
  const heldUp = !partner.exceeded && partner.wallMs - own.wallMs > PROMPT_MS;
  return heldUp && own.dialogue ? { ...own, dialogue: { ...own.dialogue, lateCpuMs: own.wallMs } } : own;
}

function slowedByTranscript([own, { transcript }]: Measurements): boolean {
  return own.exceeded === "cpu" && transcript !== undefined && transcript.bytes > transcript.head.length;
}

/** `execute` may measure more than once, and the last time counts. Only the first is transcribed, as that costs time. */
export async function converse(
  sandbox: Sandbox,
  start: Start,
  { command, read }: Interlocutor,
  execute: (measure: Measure) => Promise<Execution>,
  turn?: Turn,
): Promise<Conversation> {
  const tries: Measurements[] = [];
  /** Plain pipes hold too little for a submission that leaves the replies unread. */
  let jammed = false;
  async function measure(limits: Limits): Promise<Measurement> {
    await discardOutput(tries.at(-1)?.[1].output);
    const partner = {
      ...command,
      // Its clock must outlast the submission's.
      limits: { ...command.limits, wallMs: command.limits.wallMs + limits.wallMs },
      transcribed: jammed || (command.transcribed && tries.length === 0),
    };
    const both = await sandbox.converse({ ...start, limits }, partner, turn);
    tries.push(both);
    const again = !jammed && (both[1].jammed || slowedByTranscript(both));
    jammed ||= both[1].jammed ?? false;
    return again ? measure(limits) : excusing(both);
  }
  const execution = await execute(measure);
  const [own, partner] = tries.at(-1) as Measurements;
  return {
    execution,
    run: read(partner),
    interactorFirst: own.dialogue?.partnerFirst ?? false,
    transcript: tries[0]?.[1].transcript,
  };
}

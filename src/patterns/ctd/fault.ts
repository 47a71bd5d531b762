import { type Message, type MessageValues, message } from "../../rules/message.js";

const MOST_SHOWN = 40;
/** At most a few seconds on a short input, and enough for a long one to have all its pairs compared. */
const STEPS = { least: 3e7, perByte: 5000, most: 1e9 };

/** Why a script or an input is refused. Whoever catches it knows the line. */
export class Fault extends Error {
  readonly reason: Message;

  constructor(cause: string, values?: MessageValues) {
    super(cause);
    this.reason = message(`ctd.cause.${cause}`, values);
  }
}

/** The script was stopped, which says nothing of the input. */
export class Excess extends Fault {}

/** Counts work, so that a script ends the same way on any machine. */
export class Budget {
  #left: number;

  constructor(inputBytes: number) {
    this.#left = Math.min(STEPS.least + STEPS.perByte * inputBytes, STEPS.most);
  }

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) throw new Excess("endless");
  }
}

/** Bytes as a short text on one line. */
export function excerpt(bytes: string, most = MOST_SHOWN): string {
  const text = Buffer.from(bytes.slice(0, most), "latin1").toString();
  return (
    text.replace(/\p{Cc}/gu, (sign) => JSON.stringify(sign).slice(1, -1)) + (bytes.length > most ? "…" : "")
  );
}

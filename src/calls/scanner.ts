import type { MessageValues } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";

const SPACE = /(?:\s+|#.*|\/\/.*)*/y;
const SPACE_START = /[\s#/]/;
const SHOWN = 24;
/** What word processors and Chinese keyboards type for the sign after it. */
const LOOKALIKES = "“\"”\"‘'’'（(）)，,：:［[］]【[】]｛{｝}＝=−-–-－-";

/** A place in the text of calls. Spaces and comments are passed over. */
export class Scanner {
  at = 0;

  constructor(readonly text: string) {}

  /** The next character, or nothing at the end. */
  peek(): string {
    if (SPACE_START.test(this.text.charAt(this.at))) {
      SPACE.lastIndex = this.at;
      SPACE.test(this.text);
      this.at = SPACE.lastIndex;
    }
    return this.text.charAt(this.at);
  }

  take(sign: string): boolean {
    this.peek();
    const found = this.text.startsWith(sign, this.at);
    if (found) this.at += sign.length;
    return found;
  }

  /** `pattern` must be sticky. */
  match(pattern: RegExp): RegExpExecArray | undefined {
    this.peek();
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.text) ?? undefined;
    if (found) this.at = pattern.lastIndex;
    return found;
  }

  /** The start of what is left of the line. */
  ahead(): string {
    const [line = ""] = this.text.slice(this.at, this.at + SHOWN + 1).split("\n");
    return line.length > SHOWN ? `${line.slice(0, SHOWN)}…` : line.trim();
  }

  /** Refuses what stands here for the given reason, unless there is a more telling one. */
  unexpected(key: string, values?: MessageValues): Refusal {
    const found = this.peek();
    const index = found > "~" ? LOOKALIKES.indexOf(found) : -1;
    if (index >= 0) return badCall("lookalike", { found, meant: LOOKALIKES.charAt(index + 1) });
    return badCall(key, { found: this.ahead(), ...values });
  }
}

export function badCall(key: string, values?: MessageValues): Refusal {
  return new Refusal("invalid", `call.bad.${key}`, values);
}

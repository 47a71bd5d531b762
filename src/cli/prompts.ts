import { buffer } from "node:stream/consumers";
import { withoutBom } from "../files/text.js";
import { message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";
import type { Terminal } from "./terminal.js";

interface Prompt {
  readonly key: string;
  readonly hidden?: boolean;
}

function cancelled(error: Error): never {
  throw error.name === "ExitPromptError" ? new Refusal("invalid", "account.cli.cancelled") : error;
}

/** Asks at the terminal or, when stdin is piped, takes a line of it for each question. */
export async function ask({ say }: Terminal, questions: readonly Prompt[]): Promise<string[]> {
  if (!process.stdin.isTTY)
    return withoutBom(await buffer(process.stdin))
      .toString()
      .split(/\r?\n/, questions.length);
  const { default: askOpenly } = await import("@inquirer/input");
  const { default: askHidden } = await import("@inquirer/password");
  const answers: string[] = [];
  for (const { key, hidden } of questions) {
    const [prompt, streams] = [{ message: say(message(key)) }, { output: process.stderr }];
    const asking = hidden ? askHidden({ ...prompt, mask: true }, streams) : askOpenly(prompt, streams);
    answers.push(await asking.catch(cancelled));
  }
  return answers;
}

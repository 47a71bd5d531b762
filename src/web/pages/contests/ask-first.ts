import type { Response } from "express";
import type { Visit } from "../../../actions/contests/find.js";
import type { Message } from "../../../rules/message.js";
import { field } from "../../forms.js";
import { render } from "../../views.js";

interface Question {
  readonly visit: Visit;
  readonly tab: string;
  /** Under this key, the catalogue has a `question`, what it `means`, and the `yes` of the button. */
  readonly words: Message;
}

/** Answers a form that cannot be undone with a question, whose button posts it again. False once it has been. */
export function askedFirst(response: Response, { words, ...page }: Question): boolean {
  const request = response.req;
  if (field(request, "confirmed")) return false;
  const part = (name: string): Message => ({ ...words, key: `${words.key}.${name}` });
  const fields = Object.keys(request.body ?? {})
    .filter((name) => !name.startsWith("_"))
    .map((name) => ({ name, value: field(request, name) }));
  render(response, "contests/ask-first", {
    ...page,
    title: part("question"),
    means: part("means"),
    yes: part("yes"),
    fields,
  });
  return true;
}

import { append, groupedBy } from "../rules/lists.js";
import { type Message, message } from "../rules/message.js";
import { naturally } from "../rules/natural-order.js";
import { distinctNames } from "./names.js";
import { asTestFile, type TestFile } from "./roles.js";
import type { NamedFile } from "./uploads.js";

interface PairedTest {
  name: string;
  input: NamedFile;
  answer?: NamedFile;
}

/** An input, with every file that is named like its answer. */
export interface Match<File> extends Pick<TestFile<File>, "name" | "folders" | "stated"> {
  readonly input: File;
  readonly answers: readonly File[];
}

function inNaturalOrder(a: TestFile<unknown>, b: TestFile<unknown>): number {
  return naturally(a.folders.join("/"), b.folders.join("/")) || naturally(a.name, b.name);
}

/** Finds the tests among files by their paths alone, in natural order, and says which files it left out. */
export function matchTests<File extends { readonly name: string }>(
  files: readonly File[],
): { matches: Match<File>[]; skipped: Message[] } {
  const skipped: Message[] = [];
  const found: TestFile<File>[] = [];
  for (const file of files) {
    const testFile = asTestFile(file);
    if (testFile) found.push(testFile);
    else skipped.push(message("files.skipped.notTest", { name: file.name }));
  }
  found.sort(inNaturalOrder);

  const inputs = found.filter(({ role }) => role === "input");
  const inputsByKey = new Map<string, TestFile<File>[]>();
  for (const input of inputs) for (const key of input.keys) append(inputsByKey, key, input);

  const answers = new Map<TestFile<File>, File[]>();
  for (const { file, keys } of found.filter(({ role }) => role === "answer")) {
    const [input, rival] = keys.map((key) => inputsByKey.get(key)).find(Boolean) ?? [];
    if (!input) skipped.push(message("files.skipped.noInput", { name: file.name }));
    else if (!rival) append(answers, input, file);
    else {
      const values = { name: file.name, first: input.file.name, second: rival.file.name };
      skipped.push(message("files.skipped.twoInputs", values));
    }
  }

  const nameOf = namerOf(inputs);
  const matches = inputs.map((input) => {
    const { file, folders, stated } = input;
    return { name: nameOf(input), folders, stated, input: file, answers: answers.get(input) ?? [] };
  });
  return { matches, skipped };
}

/** `matchTests` for unpacked files. An input with two different answers is left without one. */
export function pairTests(files: readonly NamedFile[]): { tests: PairedTest[]; skipped: Message[] } {
  const { matches, skipped } = matchTests(files);
  const tests = matches.map(({ name, input, answers: [answer, ...others] }): PairedTest => {
    const test = { name, input };
    if (!answer) return test;
    const rival = others.find((other) => !other.bytes.equals(answer.bytes));
    if (!rival) return { ...test, answer };
    const values = { name: input.name, first: answer.name, second: rival.name };
    skipped.push(message("files.skipped.twoAnswers", values));
    return test;
  });
  return { tests, skipped };
}

/** Names become file names again, so they must differ by more than letter case. */
function namerOf(inputs: readonly TestFile<unknown>[]): (input: TestFile<unknown>) => string {
  const namesakes = groupedBy(inputs, ({ name }) => name.toLowerCase());
  const distinct = distinctNames();

  return (input) => {
    const others = namesakes.get(input.name.toLowerCase()) ?? [];
    const telling = input.folders.filter((folder, depth) =>
      others.some((other) => other.folders[depth] !== folder),
    );
    return distinct([...telling, input.name].join("-"));
  };
}

import { type Message, message } from "../rules/message.js";
import { asTestFile, type TestFile } from "./roles.js";
import type { NamedFile } from "./uploads.js";

interface PairedTest {
  name: string;
  input: NamedFile;
  answer?: NamedFile;
}

const NATURAL = new Intl.Collator("en", { numeric: true });

function inNaturalOrder(a: TestFile, b: TestFile): number {
  return NATURAL.compare(a.folders.join("/"), b.folders.join("/")) || NATURAL.compare(a.name, b.name);
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Finds the tests among unpacked files, in natural order, and says which files it left out. */
export function pairTests(files: readonly NamedFile[]): { tests: PairedTest[]; skipped: Message[] } {
  const skipped: Message[] = [];
  const found: TestFile[] = [];
  for (const file of files) {
    const testFile = asTestFile(file);
    if (testFile) found.push(testFile);
    else skipped.push(message("files.skipped.notTest", { name: file.name }));
  }
  found.sort(inNaturalOrder);

  const inputs = found.filter(({ role }) => role === "input");
  const inputsByKey = new Map<string, TestFile[]>();
  for (const input of inputs) for (const key of input.keys) append(inputsByKey, key, input);

  const answers = new Map<TestFile, NamedFile[]>();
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
  const tests = inputs.map((input): PairedTest => {
    const test = { name: nameOf(input), input: input.file };
    const [answer, ...others] = answers.get(input) ?? [];
    if (!answer) return test;
    const rival = others.find((other) => !other.bytes.equals(answer.bytes));
    if (!rival) return { ...test, answer };
    const values = { name: input.file.name, first: answer.name, second: rival.name };
    skipped.push(message("files.skipped.twoAnswers", values));
    return test;
  });
  return { tests, skipped };
}

/** Names become file names again, so they must differ by more than letter case. */
function namerOf(inputs: readonly TestFile[]): (input: TestFile) => string {
  const namesakes = new Map<string, TestFile[]>();
  for (const input of inputs) append(namesakes, input.name.toLowerCase(), input);
  const taken = new Set<string>();

  return (input) => {
    const others = namesakes.get(input.name.toLowerCase()) ?? [];
    const telling = input.folders.filter((folder, depth) =>
      others.some((other) => other.folders[depth] !== folder),
    );
    const wanted = [...telling, input.name].join("-");
    let name = wanted;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${wanted}-${copy}`;
    taken.add(name.toLowerCase());
    return name;
  };
}

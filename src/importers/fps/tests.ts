import { Readable } from "node:stream";
import { fileHolding, type TreeFile } from "../../files/tree.js";
import { message } from "../../rules/message.js";
import { Refusal } from "../../rules/refusal.js";
import { elementAt, elementsAt, piecesOf, textIn, type XmlElement } from "../xml/element.js";
import type { ItemReading } from "./programs.js";

interface ItemTest {
  readonly name: string;
  readonly input: TreeFile;
  readonly answer?: TreeFile;
}

export interface FpsSample {
  readonly input: string;
  readonly answer: string;
}

/** What authors type where there is nothing to type. */
const NOTHING =
  /^[(（]?(无|無|无输入|無輸入|没有输入|本题无输入|略|none|no input( needed)?|n\/a)[。.]?[)）]?$/i;
/** Several samples in one field, with labels, or one that is cut short. */
const PROSE = /样例|樣例|输入\s*#?\d|输出\s*#?\d|sample (in|out)put|……|…$|<(br|p)\s*\/?>/im;

function fileOf(name: string, element: XmlElement): TreeFile {
  const pieces = piecesOf(element);
  return {
    name,
    size: pieces.reduce((sum, { length }) => sum + length, 0),
    open: async () => Readable.from(pieces),
  };
}

/** By name where both have one, and otherwise by position. */
function paired(
  inputs: readonly XmlElement[],
  outputs: readonly XmlElement[],
): { answers: (XmlElement | undefined)[]; spare: number } {
  const free = new Set(outputs);
  const byName = new Map(outputs.toReversed().map((output) => [output.attributes.name, output]));
  const take = (output: XmlElement | undefined): XmlElement | undefined =>
    output && free.delete(output) ? output : undefined;
  const named = inputs.map(({ attributes: { name } }) => (name ? take(byName.get(name)) : undefined));
  const rest = [...free];
  let place = 0;
  const answers = inputs.map((input, index) => {
    if (named[index]) return named[index];
    return input.attributes.name && rest[place]?.attributes.name ? undefined : take(rest[place++]);
  });
  return { answers, spare: free.size };
}

/** Some exports write each answer as another `test_input`. The shapes of the sample tell, or else that nothing could give answers. */
function alternate(inputs: readonly XmlElement[], item: XmlElement): boolean {
  if (inputs.length === 0 || inputs.length % 2 === 1) return false;
  const [first, second] = inputs.slice(0, 2).map(shapeOf);
  const [input, answer] = ["sample_input", "sample_output"].map((name) => shapeOf(elementAt(item, name)));
  if (input !== answer) return second === answer ? first !== answer : second !== input && second !== first;
  return elementsAt(item, "solution").length === 0;
}

/** The kinds of token on the first line. */
function shapeOf(element: XmlElement | undefined): string {
  const line =
    piecesOf(element)
      .find((piece) => piece.length > 0)
      ?.toString("latin1", 0, 200)
      .trim()
      .split("\n")[0] ?? "";
  return line
    .trim()
    .split(/\s+/)
    .slice(0, 4)
    .map((token) => (Number.isNaN(Number(token)) ? "word" : "number"))
    .join();
}

/** A test without an answer is the caller's to solve or refuse. */
export function testsOf({ item, title, skipped }: ItemReading, needsAnswers: boolean): ItemTest[] {
  let inputs = elementsAt(item, "test_input");
  let outputs = elementsAt(item, "test_output");
  if (needsAnswers && outputs.length === 0 && alternate(inputs, item)) {
    outputs = inputs.filter((_, index) => index % 2 === 1).map((output) => ({ ...output, attributes: {} }));
    inputs = inputs.filter((_, index) => index % 2 === 0);
    skipped.push(message("importer.fps.alternating"));
  }
  // A problem without input may list its answer alone.
  if (inputs.length === 0 && outputs.length === 1)
    inputs = [{ name: "test_input", attributes: {}, content: [] }];
  const { answers, spare } = paired(inputs, outputs);
  const unnamed = inputs.filter(({ attributes }) => !attributes.name).length;
  // With one of them lost, positions no longer say which belong together.
  if (
    unnamed > 0 &&
    outputs.length > 0 &&
    (spare > 0 || answers.includes(undefined)) &&
    !isInterleaved(item, inputs, answers)
  )
    throw new Refusal("invalid", "importer.fps.counts", {
      file: title,
      inputs: inputs.length,
      outputs: outputs.length,
    });
  if (spare > 0) skipped.push(message("importer.fps.spareOutputs", { number: spare }));
  return inputs.map((input, index) => {
    const name = input.attributes.name || String(index + 1);
    const answer = answers[index];
    return {
      name,
      input: fileOf(`${name}.in`, input),
      answer: answer && fileOf(`${name}.out`, answer),
    };
  });
}

/** Whether each answer comes right after its input. */
function isInterleaved(
  item: XmlElement,
  inputs: readonly XmlElement[],
  answers: readonly (XmlElement | undefined)[],
): boolean {
  const places = new Map(
    item.content.filter((part) => !Buffer.isBuffer(part)).map((part, place) => [part, place]),
  );
  return inputs.every((input, index) => {
    const answer = answers[index];
    return !answer || places.get(answer) === (places.get(input) ?? 0) + 1;
  });
}

/** HUSTOJ judges a sample like any test. One that is plainly no data is only to be `shown`. */
export function samplesOf(
  item: XmlElement,
  interactive: boolean,
): { judged: ItemTest[]; shown: FpsSample[] } {
  const [inputs = [], answers = []] = ["sample_input", "sample_output"].map((name) =>
    elementsAt(item, name)
      .map(textIn)
      .map((text) => (NOTHING.test(text.trim()) && name === "sample_input" ? "" : text)),
  );
  const judged: ItemTest[] = [];
  const shown: FpsSample[] = [];
  for (let index = 0; index < Math.max(inputs.length, answers.length); index++) {
    const [input = "", answer = ""] = [inputs[index], answers[index]];
    const name = `sample${index + 1}`;
    const unanswered = answer.trim() === "" || NOTHING.test(answer.trim());
    const unasked =
      input.trim() === "" &&
      elementsAt(item, "test_input").some((test) => piecesOf(test).some((piece) => piece.length > 8));
    if (!(interactive || unanswered || unasked || PROSE.test(`${input}\n${answer}`)))
      judged.push({
        name,
        input: fileHolding(`${name}.in`, input),
        answer: fileHolding(`${name}.out`, answer),
      });
    else if (`${input}${answer}`.trim() !== "") shown.push({ input, answer });
  }
  return { judged, shown };
}

import { fileHolding } from "../../files/tree.js";
import type { DocumentPage, DocumentSource } from "../../packages/package.js";
import { languageOfText } from "../defaults.js";
import { sampleAsText } from "../samples.js";
import { elementsAt, textAt, type XmlElement } from "../xml/element.js";
import type { FpsSample } from "./tests.js";

const MARKDOWN = /\[md\]([\s\S]*?)(?:\[\/md\]|$)|<(span|div) class=["']?md["']?>([\s\S]*)<\/\2>/g;
const CODE = /\[code(?: lang=[\w+#]*)?\]([\s\S]*?)\[\/code\]/g;

export function statementOf(item: XmlElement, title: string, samples: readonly FpsSample[]): DocumentSource {
  const texts = ["description", "input", "output", "hint"].map((name) => textAt(item, name));
  const language = languageOfText(title + texts.join(""));
  const isMarkdown = texts.some((text) => text.search(MARKDOWN) >= 0);
  const [description, input, output, hint] = texts.map((text) =>
    text
      .replace(
        MARKDOWN,
        (_, marked?: string, _tag?: string, wrapped?: string) => `\n\n${marked ?? wrapped}\n\n`,
      )
      .replace(CODE, (_, code: string) => `<pre>${code.replaceAll("<", "&lt;")}</pre>`),
  );
  const format = isMarkdown ? "mixed" : "html";
  const examples = samples.map((sample, index) =>
    sampleAsText(format, language, index + 1, sample.input, sample.answer),
  );
  const parts = [
    [undefined, description],
    ["input", input],
    ["output", output],
    [undefined, examples.join("")],
    ["notes", hint],
  ] as const;
  const sections: DocumentPage["sections"] = parts.flatMap(([heading, text]) =>
    text ? [{ heading, file: fileHolding(title, text) }] : [],
  );
  const images = elementsAt(item, "img").map((image) => {
    const source = textAt(image, "src");
    return [source, fileHolding(source, Buffer.from(textAt(image, "base64"), "base64"))] as const;
  });
  return {
    pages: sections.length > 0 ? [{ language, format, sections }] : [],
    files: new Map(images.filter(([source, { size }]) => source && size > 0)),
  };
}

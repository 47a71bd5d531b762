import { escapeAttribute, escapeText } from "entities";

export interface XmlElement {
  /** In lower case. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
  /** Text is kept as bytes, in pieces. */
  content: (Buffer | XmlElement)[];
}

/** The elements at a path such as `assets/checker`, in order. */
export function elementsAt(parent: XmlElement | undefined, path: string): XmlElement[] {
  let found = parent ? [parent] : [];
  for (const name of path.split("/"))
    found = found.flatMap(({ content }) =>
      content.filter((part): part is XmlElement => !Buffer.isBuffer(part) && part.name === name),
    );
  return found;
}

export function elementAt(parent: XmlElement | undefined, path: string): XmlElement | undefined {
  return elementsAt(parent, path)[0];
}

/** An element's text. Elements within it, such as HTML outside CDATA, are written out again. */
export function piecesOf(element: XmlElement | undefined): Buffer[] {
  return (element?.content ?? []).flatMap((part) => {
    if (Buffer.isBuffer(part)) return [part];
    const attributes = Object.entries(part.attributes).map(
      ([name, value = ""]) => ` ${name}="${escapeAttribute(value)}"`,
    );
    const inner = part.content.every(Buffer.isBuffer)
      ? [Buffer.from(escapeText(Buffer.concat(part.content).toString()))]
      : piecesOf(part);
    const end = part.content.length > 0 ? `</${part.name}>` : "";
    return [Buffer.from(`<${part.name}${attributes.join("")}>`), ...inner, Buffer.from(end)];
  });
}

export function textIn(element: XmlElement | undefined): string {
  return Buffer.concat(piecesOf(element)).toString().replaceAll("\r\n", "\n");
}

/** Trimmed, and empty if there is no such element. */
export function textAt(parent: XmlElement | undefined, path: string): string {
  return textIn(elementAt(parent, path)).trim();
}

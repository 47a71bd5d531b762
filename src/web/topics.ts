import { readArea } from "../resources/catalogue.js";
import { message, type Text } from "../rules/message.js";

const TOPICS = new Map(
  Object.entries(readArea("en", "topic") ?? {}).map(([key, tag]) => [tag, message(`topic.${key}`)]),
);

/** A problem's tag, as a Message if it is a topic that the catalogues know. */
export function wordedTag(tag: string): Text {
  return TOPICS.get(tag) ?? tag;
}

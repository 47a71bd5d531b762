import { createHash } from "node:crypto";
import { type Match, matchTests } from "../files/pairs.js";
import { chunksWithLineFeeds, chunksWithoutBom } from "../files/text.js";
import type { TreeFile } from "../files/tree.js";
import { type Message, message } from "../rules/message.js";
import { Refusal } from "../rules/refusal.js";

export interface Pair extends Pick<Match<unknown>, "name" | "folders"> {
  /** The paths of its files. */
  readonly paths: readonly string[];
  readonly input: TreeFile;
  readonly answer?: TreeFile;
}

type Entries = readonly (readonly [path: string, file: TreeFile])[];

/** A file that only may be an input counts once it has an answer. */
export function matchesIn(entries: Entries): {
  matches: Match<{ name: string; file: TreeFile }>[];
  skipped: Message[];
} {
  const { matches, skipped } = matchTests(entries.map(([name, file]) => ({ name, file })));
  const isTest = ({ stated, answers }: Match<unknown>): boolean => stated || answers.length > 0;
  const strays = matches.filter((match) => !isTest(match));
  for (const { input } of strays) skipped.push(message("files.skipped.notTest", { name: input.name }));
  return { matches: matches.filter(isTest), skipped };
}

async function contentDigest(file: TreeFile): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of chunksWithLineFeeds(chunksWithoutBom(await file.open()))) hash.update(chunk);
  return hash.digest("hex");
}

/** The tests among some files, in natural order. Refuses an input with two different answers. */
export async function pairsIn(entries: Entries, skipped: Message[]): Promise<Pair[]> {
  const found = matchesIn(entries);
  for (const note of found.skipped) skipped.push(note);
  const pairs: Pair[] = [];
  for (const { name, folders, input, answers } of found.matches) {
    const [answer, ...others] = answers;
    for (const other of others) {
      if (answer && (await contentDigest(other.file)) !== (await contentDigest(answer.file)))
        throw new Refusal("invalid", "importer.twoAnswers", {
          name: input.name,
          first: answer.name,
          second: other.name,
        });
    }
    const paths = [input, ...answers].map((file) => file.name);
    pairs.push({ name, folders, paths, input: input.file, answer: answer?.file });
  }
  return pairs;
}

/** For a problem that has no solver. */
export function requireAnswers(
  tests: readonly { readonly name: string; readonly input?: TreeFile; readonly answer?: TreeFile }[],
): void {
  const test = tests.find(({ answer }) => !answer);
  if (test) throw new Refusal("invalid", "importer.noAnswer", { file: test.input?.name ?? test.name });
}

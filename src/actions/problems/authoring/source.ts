import { withoutBom } from "../../../files/text.js";
import type { NamedFile } from "../../../files/uploads.js";
import { languageOfFile } from "../../../languages/runner.js";
import type { LanguageInfo } from "../../../languages/types.js";
import { MIB } from "../../../rules/limits.js";
import type { JuryProgram } from "../../../rules/problems/jury.js";
import { Refusal } from "../../../rules/refusal.js";
import type { Site } from "../../site.js";
import { checkedSource, offeredLanguages } from "../../submissions/programs.js";
import { storeFiles, without } from "./files.js";

/** Room for a header such as testlib.h. */
const MOST_BYTES = MIB;

/** A program as it is typed or uploaded. */
export interface SentSource {
  readonly language: string;
  readonly source?: string;
  /** The first that is in a known language takes the place of `source`. The rest go beside it. */
  readonly files?: readonly NamedFile[];
  /** Files that were beside it. */
  readonly remove?: readonly string[];
}

export function checkSize(bytes: Buffer): Buffer {
  if (bytes.length > MOST_BYTES)
    throw new Refusal("too_large", "program.tooLarge", { kib: MOST_BYTES / 1024 });
  return bytes;
}

/** The main file of what was sent, its language, and the other files. */
export async function mainOf(
  site: Site,
  { language, source = "", files = [] }: SentSource,
): Promise<{ language: string; source: Buffer; beside: NamedFile[] }> {
  const { languages } = await offeredLanguages(site);
  const chosen = languages.filter(({ id }) => id === language);
  const languageOf = ({ name }: NamedFile): LanguageInfo | undefined =>
    /\.(h|hpp)$/i.test(name) ? undefined : (languageOfFile(chosen, name) ?? languageOfFile(languages, name));
  const upload = files.find(languageOf);
  return {
    language: (upload && languageOf(upload)?.id) ?? language,
    source: upload ? withoutBom(upload.bytes) : Buffer.from(source.replace(/\r\n/g, "\n")),
    beside: files.filter((file) => file !== upload),
  };
}

/** Puts a program into the blobs. In the language that it had, it keeps its name and the files beside it. */
export async function storeSource(
  site: Site,
  sent: SentSource,
  stem: string,
  was?: JuryProgram,
): Promise<JuryProgram> {
  const { language, source, beside } = await mainOf(site, sent);
  const digest = await site.blobs.put(await checkedSource(site, { language, source }));
  const [extension = ""] =
    (await offeredLanguages(site)).languages.find(({ id }) => id === language)?.extensions ?? [];
  const kept = was?.language === language ? was : undefined;
  const main = kept?.main ?? stem + extension;
  const added = await storeFiles(
    site,
    beside.map(({ name, bytes }) => ({ name, bytes: checkSize(withoutBom(bytes)) })),
  );
  return { language, main, files: { ...without(kept?.files, sent.remove), ...added, [main]: digest } };
}

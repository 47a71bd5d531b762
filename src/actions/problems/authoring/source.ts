import { withoutBom } from "../../../files/text.js";
import type { NamedFile } from "../../../files/uploads.js";
import { languageOfFile } from "../../../languages/runner.js";
import type { LanguageInfo } from "../../../languages/types.js";
import { CTD, isCtd } from "../../../patterns/ctd/program.js";
import { MIB } from "../../../rules/limits.js";
import type { Message } from "../../../rules/message.js";
import { uploadName } from "../../../rules/problems/authoring/file-names.js";
import type { ProgramRole } from "../../../rules/problems/authoring/programs.js";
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

export async function languagesFor(
  site: Site,
  role: ProgramRole,
): Promise<{ languages: LanguageInfo[]; obstacle?: Message }> {
  const { languages, obstacle } = await offeredLanguages(site);
  return { languages: role === "validator" ? [...languages, CTD] : languages, obstacle };
}

/** The main file of what was sent, its language, and the other files. */
export async function mainOf(
  site: Site,
  { language, source = "", files = [] }: SentSource,
  role: ProgramRole,
): Promise<{ language: string; source: Buffer; name?: string; beside: NamedFile[] }> {
  const { languages } = await languagesFor(site, role);
  const chosen = languages.filter(({ id }) => id === language);
  const languageOf = ({ name }: NamedFile): LanguageInfo | undefined =>
    /\.(h|hpp)$/i.test(name) ? undefined : (languageOfFile(chosen, name) ?? languageOfFile(languages, name));
  const upload = files.find(languageOf);
  return {
    language: (upload && languageOf(upload)?.id) ?? language,
    source: upload ? withoutBom(upload.bytes) : Buffer.from(source.replace(/\r\n/g, "\n")),
    name: upload && uploadName(upload.name),
    beside: files.filter((file) => file !== upload),
  };
}

/** Puts a program into the blobs. In the language that it had, it keeps its name and the files beside it. */
export async function storeSource(
  site: Site,
  sent: SentSource,
  role: ProgramRole,
  was?: JuryProgram,
): Promise<JuryProgram> {
  const { language, source, name, beside } = await mainOf(site, sent, role);
  const isScript = role === "validator" && isCtd({ language });
  const digest = await site.blobs.put(
    isScript ? checkSize(source) : await checkedSource(site, { language, source }),
  );
  const [extension = ""] =
    (await languagesFor(site, role)).languages.find(({ id }) => id === language)?.extensions ?? [];
  const kept = was?.language === language ? was : undefined;
  // The files of a solution know each other by name, as a student's do.
  const given = role === "solution" && beside.length > 0 ? name : undefined;
  const main = given ?? kept?.main ?? role + extension;
  const added = await storeFiles(
    site,
    beside.map(({ name, bytes }) => ({ name, bytes: checkSize(withoutBom(bytes)) })),
  );
  return {
    language,
    main,
    files: {
      ...without(kept?.files, [...(sent.remove ?? []), kept?.main ?? main]),
      ...added,
      [main]: digest,
    },
  };
}

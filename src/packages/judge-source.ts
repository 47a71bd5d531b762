import { Blobs, digestOf } from "../blobs/blobs.js";
import { withoutBom } from "../files/text.js";
import { judge, type Watcher } from "../judge/judge.js";
import { storedFormOf } from "../judge/sources.js";
import type { Comparer } from "../judge/tools.js";
import { filesOf, mapFiles } from "../languages/source.js";
import type { Compiler, ProgramSource, RunnerStatus, Source } from "../languages/types.js";
import type { Report } from "../rules/judging/verdict.js";
import { type Message, message } from "../rules/message.js";
import type { Digest, ProblemSpec } from "../rules/problems/problem.js";

/** A problem's files, and a program's, which are only ever in memory. */
class BlobsWithSource extends Blobs {
  readonly #own: ReadonlyMap<Digest, Buffer>;

  constructor({ folder, behind }: Blobs, source: Source) {
    super(folder, behind);
    this.#own = new Map(filesOf(source).map(([, bytes]) => [digestOf(bytes), bytes]));
  }

  override async read(digest: Digest): Promise<Buffer> {
    return this.#own.get(digest) ?? super.read(digest);
  }
}

/** Judges a program that is no submission, so it is stored nowhere. */
export function judgeSource(
  spec: ProblemSpec,
  { language, source }: ProgramSource<Source>,
  { comparer, compiler }: { readonly comparer: Comparer; readonly compiler: Compiler },
  watcher?: Watcher,
): Promise<Report> {
  const decoded = mapFiles(source, withoutBom);
  const blobs = new BlobsWithSource(comparer.blobs, decoded);
  const pool = {
    blobs,
    jury: comparer.jury,
    compareOutput: comparer.compareOutput.bind(comparer),
    breachesOf: comparer.breachesOf.bind(comparer),
  };
  const work = { kind: "program", language, ...storedFormOf(decoded) } as const;
  return judge({ spec, work }, { pool, runner: async () => compiler }, watcher);
}

/** Why a language, once prepared, cannot be used on this machine. */
export function obstacleTo(language: string, { sandbox, languages }: RunnerStatus): Message | undefined {
  if (!sandbox.tier) return message("package.noSandbox", { reason: sandbox.obstacle ?? "" });
  const { available, name = language, obstacle = "" } = languages.find(({ id }) => id === language) ?? {};
  return available ? undefined : message("package.noLanguage", { language: name, reason: obstacle });
}

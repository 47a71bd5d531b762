import { Blobs, digestOf } from "../blobs/blobs.js";
import { withoutBom } from "../files/text.js";
import { judge, type Watcher } from "../judge/judge.js";
import type { Comparer } from "../judge/tools.js";
import type { Compiler, ProgramSource, RunnerStatus } from "../languages/types.js";
import type { Report } from "../rules/judging/verdict.js";
import { type Message, message } from "../rules/message.js";
import type { Digest, ProblemSpec } from "../rules/problems/problem.js";

/** A problem's files, and one more that is only ever in memory. */
class BlobsWithSource extends Blobs {
  readonly digest: Digest;

  constructor(
    { folder, behind }: Blobs,
    readonly source: Buffer,
  ) {
    super(folder, behind);
    this.digest = digestOf(source);
  }

  override async read(digest: Digest): Promise<Buffer> {
    return digest === this.digest ? this.source : super.read(digest);
  }
}

/** Judges a program that is no submission, so it is stored nowhere. */
export function judgeSource(
  spec: ProblemSpec,
  { language, source }: ProgramSource,
  { comparer, compiler }: { readonly comparer: Comparer; readonly compiler: Compiler },
  watcher?: Watcher,
): Promise<Report> {
  const blobs = new BlobsWithSource(comparer.blobs, withoutBom(source));
  const pool = { blobs, jury: comparer.jury, compareOutput: comparer.compareOutput.bind(comparer) };
  const work = { kind: "program", language, source: blobs.digest } as const;
  return judge({ spec, work }, { pool, runner: async () => compiler }, watcher);
}

/** Why a language, once prepared, cannot be used on this machine. */
export function obstacleTo(language: string, { sandbox, languages }: RunnerStatus): Message | undefined {
  if (!sandbox.tier) return message("package.noSandbox", { reason: sandbox.obstacle ?? "" });
  const { available, name = language, obstacle = "" } = languages.find(({ id }) => id === language) ?? {};
  return available ? undefined : message("package.noLanguage", { language: name, reason: obstacle });
}

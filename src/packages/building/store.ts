import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import type { Blobs } from "../../blobs/blobs.js";
import { withoutBom } from "../../files/text.js";
import { bytesOf, type TreeFile } from "../../files/tree.js";
import { isCtd } from "../../patterns/ctd/program.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { TESTLIB_FILE } from "../../resources/data-folder.js";
import { baseOf } from "../../rules/problems/dialects.js";
import type { Inclusions, JuryProgram } from "../../rules/problems/jury.js";
import type { Digest, ExampleSolution } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { inFile } from "../in-file.js";

const INCLUDES_TESTLIB = /^[ \t]*#[ \t]*include[ \t]*["<]testlib\.h[">]/m;

export async function storedFiles(
  blobs: Blobs,
  files: Readonly<Record<string, TreeFile>>,
): Promise<Record<string, Digest>> {
  const stored: [string, Digest][] = [];
  for (const [name, file] of Object.entries(files))
    stored.push([name, await blobs.put(withoutBom(await bytesOf(file)))]);
  return Object.fromEntries(stored);
}

/** Puts a package's programs into the blobs. */
export class ProgramStore {
  readonly #compiled = new Map<JuryProgram<TreeFile>, Promise<JuryProgram>>();

  constructor(
    readonly pool: WorkPool,
    private readonly testlibFile?: string,
  ) {}

  /** Gives it testlib.h if it needs one, and refuses it unless it compiles. */
  compiled(program: JuryProgram<TreeFile>): Promise<JuryProgram> {
    const compiling = this.#compiled.get(program) ?? this.#compile(program);
    this.#compiled.set(program, compiling);
    return compiling;
  }

  /** A checker or an interactor. */
  async judging<Role extends { readonly program: JuryProgram<TreeFile> }>(
    role: Role | undefined,
  ): Promise<(Omit<Role, "program"> & { program: JuryProgram }) | undefined> {
    return role && { ...role, program: await this.compiled(role.program) };
  }

  async inclusions(included: Inclusions<TreeFile>): Promise<Inclusions> {
    const storing = Object.entries(included).map(async ([language, { files, ...rest }]) => [
      language,
      { ...(files && { files: await storedFiles(this.pool.blobs, files) }), ...rest },
    ]);
    return Object.fromEntries(await Promise.all(storing));
  }

  async solutions(solutions: readonly ExampleSolution<TreeFile>[]): Promise<ExampleSolution[]> {
    const stored: ExampleSolution[] = [];
    for (const { program, ...promise } of solutions)
      stored.push({
        ...promise,
        program: { ...program, files: await storedFiles(this.pool.blobs, program.files) },
      });
    return stored;
  }

  async #compile(source: JuryProgram<TreeFile>): Promise<JuryProgram> {
    const name = source.files[source.main]?.name ?? source.main;
    return this.prepared({ ...source, files: await storedFiles(this.pool.blobs, source.files) }, name);
  }

  /** As `compiled`, for a program that is in the blobs already. */
  async prepared(source: JuryProgram, name = source.main): Promise<JuryProgram> {
    const { blobs, jury } = this.pool;
    const files = { ...source.files };
    if (
      baseOf(source.language) === "cpp" &&
      !Object.keys(files).some((path) => path.endsWith(TESTLIB_FILE))
    ) {
      const texts = await Promise.all(Object.values(files).map((digest) => blobs.read(digest)));
      if (texts.some((bytes) => INCLUDES_TESTLIB.test(bytes.toString("latin1")))) {
        if (!this.testlibFile || !existsSync(this.testlibFile))
          throw new Refusal("invalid", "package.noTestlib", { file: name });
        files[TESTLIB_FILE] = await blobs.put(await readFile(this.testlibFile));
      }
    }
    const program = { ...source, files };
    await jury.prepare(program).catch((error: unknown) => {
      // The compiler's errors name the file already.
      if (isCtd(program) || (error instanceof Refusal && error.reason.key === "jury.doesNotCompile"))
        throw error;
      return inFile(name, Promise.reject(error));
    });
    return program;
  }
}

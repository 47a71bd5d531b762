// The form shows each text file in a box, so that an upload which is refused comes back with it.
import { isUtf8 } from "node:buffer";
import type { Request } from "express";
import { unpacked, usualTestFileName } from "../../../../actions/problems/authoring/unit-tests/files.js";
import type { EditedUnitTests } from "../../../../actions/problems/authoring/unit-tests/read.js";
import type { UnitFileChanges } from "../../../../actions/problems/authoring/unit-tests/save.js";
import { isBinary, withoutBom } from "../../../../files/text.js";
import type { NamedFile } from "../../../../files/uploads.js";
import { Refusal } from "../../../../rules/refusal.js";
import { uploadedFiles } from "../../../bodies.js";
import { fieldList } from "../../../forms.js";

const MOST_BOXED_BYTES = 128 * 1024;

interface FileBox {
  readonly name: string;
  readonly text: string;
}

interface FilesForm {
  readonly tests: readonly FileBox[];
  readonly solution: readonly FileBox[];
  /** The stored files that the boxes stand for. */
  readonly boxed: readonly string[];
  /** Those that no box can hold. */
  readonly others: readonly { readonly name: string; readonly removing: boolean }[];
  readonly lostFiles: boolean;
}

function withLineFeeds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

function boxOf({ name, bytes }: NamedFile): FileBox {
  return { name, text: withLineFeeds(withoutBom(bytes).toString()) };
}

function fitsBox(file: NamedFile): boolean {
  const bytes = withoutBom(file.bytes);
  return (
    bytes.length <= MOST_BOXED_BYTES && isUtf8(bytes) && !isBinary(bytes) && boxOf(file).text.trim() !== ""
  );
}

/** A file that was not touched keeps its bytes, which a browser does not send back as they were. */
function typedFiles(request: Request, side: "tests" | "solution", stored: readonly NamedFile[]): NamedFile[] {
  const names = fieldList(request, `${side}Name`);
  return fieldList(request, `${side}Text`).flatMap((typed, index) => {
    const text = withLineFeeds(typed);
    if (text.trim() === "") return [];
    const name = names[index]?.trim() || (side === "tests" ? usualTestFileName(text) : side);
    const untouched = stored.find((file) => file.name === name && boxOf(file).text === text);
    return untouched ?? { name, bytes: Buffer.from(text) };
  });
}

function changesWith(
  request: Request,
  stored: EditedUnitTests,
  uploads: { readonly tests: NamedFile[]; readonly solution: NamedFile[] },
): Required<Omit<UnitFileChanges, "revision">> {
  const ticked = fieldList(request, "remove");
  const isKept = ({ name }: NamedFile): boolean =>
    !ticked.includes(name) && !uploads.tests.some((upload) => upload.name === name);
  return {
    files: [...typedFiles(request, "tests", stored.files).filter(isKept), ...uploads.tests],
    remove: [...ticked, ...fieldList(request, "boxed")],
    solution:
      uploads.solution.length > 0 ? uploads.solution : typedFiles(request, "solution", stored.solution),
  };
}

export async function sentFiles(
  request: Request,
  stored: EditedUnitTests,
): Promise<ReturnType<typeof changesWith>> {
  const tests = await unpacked(uploadedFiles(request, "files"));
  return changesWith(request, stored, {
    tests,
    solution: await unpacked(uploadedFiles(request, "solution")),
  });
}

function boxes(files: readonly NamedFile[]): FileBox[] {
  return files.length > 0 ? files.map(boxOf) : [{ name: "", text: "" }];
}

export function storedForm({ files, solution }: EditedUnitTests): FilesForm {
  return {
    tests: boxes(files.filter(fitsBox)),
    solution: boxes(solution),
    boxed: files.filter(fitsBox).map(({ name }) => name),
    others: files.filter((file) => !fitsBox(file)).map(({ name }) => ({ name, removing: false })),
    lostFiles: false,
  };
}

export async function returnedForm(request: Request, stored: EditedUnitTests): Promise<FilesForm> {
  const sent = await sentFiles(request, stored).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
  });
  const { files, solution } = sent ?? changesWith(request, stored, { tests: [], solution: [] });
  const ticked = fieldList(request, "remove");
  return {
    tests: boxes(files.filter(fitsBox)),
    solution: boxes(solution.filter(fitsBox)),
    boxed: fieldList(request, "boxed"),
    others: storedForm(stored).others.map(({ name }) => ({ name, removing: ticked.includes(name) })),
    lostFiles: !sent || ![...files, ...solution].every(fitsBox),
  };
}

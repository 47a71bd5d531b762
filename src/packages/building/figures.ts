import { type TreeFile, textOf } from "../../files/tree.js";
import type { WorkPool } from "../../pool/work-pool.js";
import { type Drawing, FIGURE_LINE } from "../../rules/problems/drawing.js";
import type { ModuleInfo } from "../../rules/problems/problem.js";
import { Refusal } from "../../rules/refusal.js";
import { keptDrawing } from "../drawings.js";

const FIGURE_IN_TEXT = /!\[.*\]\(([^()\n]+\.in)\)/;

/** `folder` is what messages put before a file's name. */
export function figuresIn(text: string, folder: string): string[] {
  const stray = FIGURE_IN_TEXT.exec(text.replace(FIGURE_LINE, ""));
  if (stray) throw new Refusal("invalid", "drawing.figure.notAlone", { file: folder + stray[1] });
  return [...text.matchAll(FIGURE_LINE)].map(([, , name = ""]) => name);
}

/** A fault of the figure stops the build; a fault of the module's `draw` costs only the picture. */
export async function drawFigure(
  pool: WorkPool,
  module: ModuleInfo,
  file: string,
  source: TreeFile | undefined,
): Promise<Drawing | undefined> {
  if (!source) throw new Refusal("invalid", "drawing.figure.missing", { file });
  const { drawing, illegal, failure } = await keptDrawing(pool, module, Buffer.from(await textOf(source)));
  if (illegal) throw new Refusal("invalid", "package.inFile", { file, reason: illegal });
  if (!drawing && !failure) throw new Refusal("invalid", "drawing.figure.notDrawn", { file });
  return drawing;
}

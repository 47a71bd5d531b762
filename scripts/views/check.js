import { Models } from "./models.js";
import { Shapes } from "./shapes.js";
import { Templates } from "./templates.js";

/** Where the templates in `viewFolder` and the program's models disagree, as "file:line: what". */
export function viewFaults(program, viewFolder) {
  const shapes = new Shapes(program.getTypeChecker());
  const files = program.getRootFileNames().map((name) => program.getSourceFile(name));
  const models = new Models(files, shapes);
  const templates = new Templates(viewFolder, shapes, models.helpers());
  const faults = [];
  for (const { node, view, model } of models.uses()) {
    if (templates.has(view)) {
      templates.check(view, model);
      continue;
    }
    const file = node.getSourceFile();
    const line = file.getLineAndCharacterOfPosition(node.getStart()).line + 1;
    faults.push(
      `${file.fileName}:${line}: ${view ? `there is no view ${view}` : "a view's name must be a literal"}`,
    );
  }
  return [...faults, ...templates.faults()];
}

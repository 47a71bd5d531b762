import { enableCopying } from "./copy.js";
import { enableFileFields } from "./file-fields.js";
import { keepLive } from "./live.js";
import { localiseTimes } from "./times.js";

/** Runs on the page, and again on each part that a live update replaces. */
function enhance(root: ParentNode): void {
  localiseTimes(root);
  enableCopying(root);
  enableFileFields(root);
  for (const plot of root.querySelectorAll<HTMLElement>("[data-plot]")) {
    void import("./plot.js").then(({ drawPlot }) => drawPlot(plot));
  }
}

enhance(document);
keepLive(enhance);

const programForm = document.querySelector<HTMLFormElement>("form.program");
if (programForm) {
  void import("./program-form.js").then(({ enableProgramForm }) => enableProgramForm(programForm, enhance));
}

import { enableCopying } from "./copy.js";
import { enableFileFields } from "./file-fields.js";
import { keepLive } from "./live.js";
import { markOwnRow } from "./own-row.js";
import { sendFormsOnce } from "./send-once.js";
import { localiseTimes } from "./times.js";

/** Runs on the page, and again on each part that a live update replaces. */
function enhance(root: ParentNode): void {
  localiseTimes(root);
  enableCopying(root);
  enableFileFields(root);
  markOwnRow();
  for (const plot of root.querySelectorAll<HTMLElement>("[data-plot]")) {
    void import("./plot.js").then(({ drawPlot }) => drawPlot(plot));
  }
}

enhance(document);
keepLive(enhance);
sendFormsOnce();

// On a phone, a row of tabs scrolls sideways and the current one may be out of sight.
for (const tabs of document.querySelectorAll(".tabs")) {
  const current = tabs.querySelector("[aria-current]")?.getBoundingClientRect();
  if (current && current.right > innerWidth) tabs.scrollLeft = current.left - innerWidth / 3;
}

if (document.getElementById("countdown"))
  void import("./countdown.js").then(({ runCountdown }) => runCountdown());

const stage = document.getElementById("stage");
if (stage) void import("./stage.js").then(({ runStage }) => runStage(stage));

for (const button of document.querySelectorAll<HTMLElement>("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

if (document.querySelector("[data-arrives]"))
  void import("./arrivals.js").then(({ awaitArrivals }) => awaitArrivals());

const archiveForm = document.querySelector<HTMLFormElement>("form#archive");
if (archiveForm)
  void import("./archive-form.js").then(({ enableArchiveForm }) => enableArchiveForm(archiveForm));

const programForm = document.querySelector<HTMLFormElement>("form.program");
if (programForm) {
  void import("./program-form.js").then(({ enableProgramForm }) => enableProgramForm(programForm, enhance));
}

const authoringForm = document.querySelector<HTMLFormElement>("form[data-authoring]");
if (authoringForm) {
  void import("./authoring.js").then(({ enableAuthoring }) => enableAuthoring(authoringForm, enhance));
}

const zoneField = document.querySelector<HTMLSelectElement>("select[data-own-zone]");
if (zoneField) void import("./time-zones.js").then(({ useOwnZone }) => useOwnZone(zoneField));

const commentForm = document.querySelector<HTMLFormElement>("form#new-comment");
if (commentForm) void import("./comments.js").then(({ enableCommenting }) => enableCommenting(commentForm));

if (document.querySelector("[data-place-from]"))
  void import("./queue-place.js").then(({ followQueuePlace }) => followQueuePlace());

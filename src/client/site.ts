import { enableCopying } from "./copy.js";
import { keepDraftsSaved } from "./draft-sync.js";
import { enableFileFields } from "./file-fields.js";
import { keepLive } from "./live.js";
import { markOwnRow } from "./own-row.js";
import { sendFormsOnce } from "./send-once.js";
import { localiseTimes } from "./times.js";
import { countDownWaits } from "./waits.js";

/** Runs on the page, and again on each part that a live update replaces. */
function enhance(root: ParentNode): void {
  localiseTimes(root);
  enableCopying(root);
  enableFileFields(root);
  countDownWaits(root);
  markOwnRow();
  for (const box of root.querySelectorAll<HTMLInputElement>("[data-tick-all]"))
    void import("./tick-all.js").then(({ enableTickAll }) => enableTickAll(box));
  for (const plot of root.querySelectorAll<HTMLElement>("[data-plot]")) {
    void import("./plot.js").then(({ drawPlot }) => drawPlot(plot));
  }
  for (const form of root.querySelectorAll<HTMLFormElement>("form[data-authoring]"))
    void import("./authoring.js").then(({ enableAuthoring }) => enableAuthoring(form, enhance));
}

enhance(document);
keepLive(enhance);
sendFormsOnce();
const signOut = document.querySelector<HTMLFormElement>("form[action='/sign-out']");
if (signOut) keepDraftsSaved(signOut);

// On a phone, a row of tabs scrolls sideways and the current one may be out of sight.
for (const tabs of document.querySelectorAll(".tabs")) {
  const current = tabs.querySelector("[aria-current]")?.getBoundingClientRect();
  if (current && current.right > innerWidth) tabs.scrollLeft = current.left - innerWidth / 3;
}

for (const button of document.querySelectorAll<HTMLElement>("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => print());
}

/** A page loads only the code for the parts that it has. */
function ifPresent<Part extends HTMLElement>(
  selector: string,
  start: (part: Part) => Promise<unknown>,
): void {
  const part = document.querySelector<Part>(selector);
  if (part) void start(part);
}

ifPresent(".countdown", async () => (await import("./countdown.js")).runCountdown());
ifPresent("#stage", async (stage) => (await import("./stage.js")).runStage(stage));
ifPresent("[data-arrives]", async () => (await import("./arrivals.js")).awaitArrivals());
ifPresent("[data-place-from]", async () => (await import("./queue-place.js")).followQueuePlace());
ifPresent("form#archive", async (form: HTMLFormElement) =>
  (await import("./archive-form.js")).enableArchiveForm(form),
);
ifPresent("form.program", async (form: HTMLFormElement) =>
  (await import("./program-form.js")).enableProgramForm(form, enhance),
);
ifPresent("form.answers", async (form: HTMLFormElement) =>
  (await import("./drafts.js")).keepPastedOutputs(form),
);
ifPresent("form#new-comment", async (form: HTMLFormElement) =>
  (await import("./comments.js")).enableCommenting(form),
);
ifPresent("select[data-own-zone]", async (select: HTMLSelectElement) =>
  (await import("./time-zones.js")).useOwnZone(select),
);

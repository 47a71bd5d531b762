import { runProjector } from "./projector.js";
import { runReveal } from "./reveal.js";

/** A page for a whole room to watch. */
export function runStage(stage: HTMLElement): void {
  for (const control of stage.querySelectorAll<HTMLElement>("[data-scripted]")) control.hidden = false;
  stage.querySelector("#full-screen")?.addEventListener("click", (event) => {
    // Else the space bar would press it again.
    (event.target as HTMLElement).blur();
    void (document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen());
  });
  const board = stage.querySelector<HTMLElement>("[data-live-from]");
  if (board) runProjector(board);
  else runReveal(stage);
}

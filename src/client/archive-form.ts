/** Sends the form by script, since a browser shows no progress for an upload of its own. */
export function enableArchiveForm(form: HTMLFormElement): void {
  const button = form.querySelector("button");
  const bar = form.querySelector("progress");
  const status = form.querySelector<HTMLElement>("[role=status]");
  const errorPlace = form.querySelector("#archive-error");
  if (!button || !bar || !status || !errorPlace) return;
  const { uploading = "", reading = "", failed = "" } = status.dataset;

  const show = (text: string, isBusy: boolean): void => {
    status.textContent = text;
    button.disabled = isBusy;
    bar.hidden = !isBusy;
  };

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const request = new XMLHttpRequest();
    request.open("POST", form.action);
    request.responseType = "document";
    request.upload.addEventListener("progress", ({ loaded, total }) => {
      bar.value = loaded / total;
    });
    request.upload.addEventListener("load", () => {
      bar.removeAttribute("value");
      show(reading, true);
    });
    request.addEventListener("error", () => show(failed, false));
    request.addEventListener("load", () => {
      // A proxy's own refusal has no such notice.
      const reason = request.responseXML?.querySelector("main .notice.bad");
      show(request.status === 200 || reason ? "" : failed, false);
      if (request.status === 200) location.assign(request.responseURL);
      else if (reason) errorPlace.replaceChildren(reason);
    });
    errorPlace.replaceChildren();
    show(uploading, true);
    request.send(new FormData(form));
  });
}

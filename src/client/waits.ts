const TICK_MS = 250;

/** Counts down the number in a notice such as "Try again in 10 s", and says when the wait is over. */
export function countDownWaits(root: ParentNode): void {
  for (const notice of root.querySelectorAll<HTMLElement>("[data-wait]")) {
    const { wait = "", over = "" } = notice.dataset;
    const endsAt = Date.now() + Number(wait) * 1000;
    const words = notice.textContent;
    const at = words.lastIndexOf(wait);
    const digits = Object.assign(document.createElement("span"), {
      role: "timer",
      ariaLive: "off",
      textContent: wait,
    });
    if (at >= 0) notice.replaceChildren(words.slice(0, at), digits, words.slice(at + wait.length));
    const ticking = setInterval(() => {
      const left = Math.ceil((endsAt - Date.now()) / 1000);
      digits.textContent = String(left);
      if (left > 0) return;
      clearInterval(ticking);
      notice.className = "notice";
      notice.textContent = over;
    }, TICK_MS);
  }
}

import uPlot from "uplot";

const HEIGHT = 260;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

interface Step {
  readonly at: number;
  readonly score: number;
}

/** A line looks as the stylesheet draws its sample in the legend. */
function seriesLike(entry: Element): uPlot.Series {
  const style = getComputedStyle(entry);
  const colour = (): string => style.stroke;
  return {
    stroke: colour,
    width: Number.parseFloat(style.strokeWidth),
    dash: style.strokeDasharray.match(/[\d.]+/g)?.map((length) => Number(length) * devicePixelRatio),
    paths: uPlot.paths.stepped?.({ align: 1 }),
    spanGaps: true,
    points: { show: true, size: 6, fill: colour },
  };
}

/** In the reader's zone. A tick at midnight, and the first one, also tell the day. */
function timeLabels(ticks: number[], gapMs: number): string[] {
  const { lang } = document.documentElement;
  const day = new Intl.DateTimeFormat(lang, { month: "short", day: "numeric" });
  const clock = new Intl.DateTimeFormat(lang, { timeStyle: "short", hourCycle: "h23" });
  return ticks.map((tick, index) => {
    if (gapMs >= DAY_MS) return day.format(tick);
    const sameDay = index > 0 && day.format(tick) === day.format(tick - gapMs);
    return sameDay ? clock.format(tick) : `${clock.format(tick)}\n${day.format(tick)}`;
  });
}

function axesLike(element: Element): uPlot.Axis[] {
  const style = getComputedStyle(element);
  const shared: uPlot.Axis = {
    font: `12px ${style.fontFamily}`,
    stroke: () => style.getPropertyValue("--muted"),
    grid: { stroke: () => style.getPropertyValue("--line"), width: 1 },
    ticks: { show: false },
  };
  return [
    { ...shared, space: 70, size: 42, values: (_plot, ticks, _axis, _space, gap) => timeLabels(ticks, gap) },
    { ...shared, size: 44 },
  ];
}

/** Draws the steps that each entry of the element's legend holds. */
export function drawPlot(element: HTMLElement): void {
  const area = element.querySelector<HTMLElement>(".plot-area");
  if (!area?.isConnected) return;
  const entries = [...element.querySelectorAll<HTMLElement>("[data-steps]")];
  const lines = entries.map((entry): Step[] => JSON.parse(entry.dataset.steps ?? "[]"));

  // The margin gives a single point some width, and keeps ticks at least a minute apart.
  // It is whole because a fraction of a millisecond in the range puts ticks just short of the hour.
  const times = lines.flat().map((step) => step.at);
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const margin = Math.max(Math.round((last - first) / 25), 10 * MINUTE_MS);
  const tables = lines.map((steps): uPlot.AlignedData => {
    // Each line runs on past the edge, where its last dot cannot be seen.
    const points = [...steps, { at: last + 2 * margin, score: steps.at(-1)?.score ?? 0 }];
    return [points.map((point) => point.at), points.map((point) => point.score)];
  });

  const size = (): { width: number; height: number } => ({ width: area.clientWidth, height: HEIGHT });
  const plot = new uPlot(
    {
      ...size(),
      ms: 1,
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { range: [first - margin, last + margin] },
        y: { range: (_plot, _least, most): uPlot.Range.MinMax => [0, Math.max(most, 100) * 1.05] },
      },
      axes: axesLike(element),
      series: [{}, ...entries.map(seriesLike)],
    },
    uPlot.join(tables),
    area,
  );

  const theme = matchMedia("(prefers-color-scheme: dark)");
  const repaint = (): void => plot.redraw();
  theme.addEventListener("change", repaint);
  // Being taken out of the page, as by a live update, is also a change of size.
  const observer = new ResizeObserver(() => {
    if (area.isConnected) return plot.setSize(size());
    observer.disconnect();
    theme.removeEventListener("change", repaint);
    plot.destroy();
  });
  observer.observe(area);
}

import uPlot from "uplot";

const HEIGHT = 260;
const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const RANK_TICKS = [1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000];

/** All that differs between plots. */
interface Chart {
  /** For each line, its x values and its y values. */
  readonly tables: uPlot.AlignedData[];
  readonly scales: uPlot.Scales;
  readonly x: uPlot.Axis;
  readonly y: uPlot.Axis;
  readonly dots: boolean;
}

function stepsOf<Step>(entries: HTMLElement[]): Step[][] {
  return entries.map((entry) => JSON.parse(entry.dataset.steps ?? "[]"));
}

/** A line looks as the stylesheet draws its sample in the legend. */
function seriesLike(entry: Element, { dots }: Chart): uPlot.Series {
  const style = getComputedStyle(entry);
  const colour = (): string => style.stroke;
  return {
    stroke: colour,
    width: Number.parseFloat(style.strokeWidth),
    dash: style.strokeDasharray.match(/[\d.]+/g)?.map((length) => Number(length) * devicePixelRatio),
    paths: uPlot.paths.stepped?.({ align: 1 }),
    spanGaps: true,
    points: { show: dots, size: 6, fill: colour },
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

function axesLike(element: Element, { x, y }: Chart): uPlot.Axis[] {
  const style = getComputedStyle(element);
  const shared: uPlot.Axis = {
    font: `12px ${style.fontFamily}`,
    stroke: () => style.getPropertyValue("--muted"),
    grid: { stroke: () => style.getPropertyValue("--line"), width: 1 },
    ticks: { show: false },
  };
  return [
    { ...shared, space: 70, size: 42, ...x },
    { ...shared, size: 44, ...y },
  ];
}

function scoreChart(entries: HTMLElement[]): Chart {
  const lines = stepsOf<{ at: number; score: number }>(entries);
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
  return {
    tables,
    scales: {
      x: { range: [first - margin, last + margin] },
      y: { range: (_plot, _least, most): uPlot.Range.MinMax => [0, Math.max(most, 100) * 1.05] },
    },
    x: { values: (_plot, ticks, _axis, _space, gap) => timeLabels(ticks, gap) },
    y: {},
    dots: true,
  };
}

/** First place is at the top, and a logarithmic scale gives the first few places most of the room. */
function rankChart(entries: HTMLElement[], untilMinute: number): Chart {
  const lines = stepsOf<{ minute: number; rank: number }>(entries);
  const last = Math.max(untilMinute, ...lines.map((steps) => steps.at(-1)?.minute ?? 0)) + 1;
  const lowest = Math.max(3, ...lines.map((steps) => Math.max(...steps.map(({ rank }) => rank))));
  const clock = (minute: number): string =>
    `${Math.floor(minute / 60)}:${String(minute % 60).padStart(2, "0")}`;
  return {
    tables: lines.map((steps) => [
      [...steps.map(({ minute }) => minute), last],
      [...steps.map(({ rank }) => rank), steps.at(-1)?.rank],
    ]),
    scales: {
      x: { time: false, range: [0, last] },
      y: { distr: 3, dir: -1, range: (): uPlot.Range.MinMax => [0.9, lowest * 1.1] },
    },
    x: {
      incrs: [1, 5, 15, 30, 60, 120, 360, 1440, 10_080, 43_200],
      values: (_plot, ticks) => ticks.map(clock),
    },
    y: { splits: RANK_TICKS.filter((rank) => rank <= lowest), filter: (_plot, ticks) => ticks },
    dots: false,
  };
}

/** Draws the steps that each entry of the element's legend holds. */
export function drawPlot(element: HTMLElement): void {
  const area = element.querySelector<HTMLElement>(".plot-area");
  if (!area?.isConnected) return;
  const entries = [...element.querySelectorAll<HTMLElement>("[data-steps]")];
  const { ranksUntil } = element.dataset;
  const chart = ranksUntil ? rankChart(entries, Number(ranksUntil)) : scoreChart(entries);

  const size = (): { width: number; height: number } => ({ width: area.clientWidth, height: HEIGHT });
  const plot = new uPlot(
    {
      ...size(),
      ms: 1,
      legend: { show: false },
      cursor: { show: false },
      scales: chart.scales,
      axes: axesLike(element, chart),
      series: [{}, ...entries.map((entry) => seriesLike(entry, chart))],
    },
    uPlot.join(chart.tables),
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

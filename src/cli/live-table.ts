import { createLogUpdate } from "log-update";
import type { Say } from "../resources/catalogue.js";
import type { TestResult, Verdict } from "../rules/judging/verdict.js";
import type { ProblemSpec } from "../rules/problems/problem.js";
import { groupHeading, usageCells } from "./print-result.js";
import { printable } from "./printable.js";
import { tableOf } from "./table.js";

const REDRAW_MS = 50;

interface Row {
  label?: string;
  total: number;
  passed: number;
  failure?: Verdict;
  timeMs?: number;
  memoryKiB?: number;
}

/** The groups on a terminal, filling in as tests finish. It is wiped when it stops. */
export class LiveTable {
  readonly #rows = new Map<string, Row>();
  readonly #heading: string[];
  readonly #screen: ReturnType<typeof createLogUpdate>;
  readonly #timer: NodeJS.Timeout;

  constructor(
    spec: ProblemSpec,
    say: Say,
    stream: NodeJS.WritableStream,
    labels: ReadonlyMap<string, string>,
  ) {
    for (const { group } of spec.tests) {
      this.#rows.set(group, {
        label: labels.get(group),
        total: (this.#rows.get(group)?.total ?? 0) + 1,
        passed: 0,
      });
    }
    this.#heading = groupHeading(say, "terminal.passed");
    this.#screen = createLogUpdate(stream, { showCursor: true });
    this.#timer = setInterval(() => this.#draw(), REDRAW_MS);
    this.#draw();
  }

  record({ group, verdict, timeMs = 0, memoryKiB = 0 }: TestResult): void {
    const row = this.#rows.get(group);
    if (!row) return;
    if (verdict === "AC") row.passed++;
    else row.failure ??= verdict;
    row.timeMs = Math.max(row.timeMs ?? 0, timeMs);
    row.memoryKiB = Math.max(row.memoryKiB ?? 0, memoryKiB);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#screen.clear();
  }

  #draw(): void {
    const rows = [...this.#rows].map(([name, row]) => [
      printable(row.label || name),
      row.failure ?? (row.passed === row.total ? "AC" : "…"),
      `${row.passed}/${row.total}`,
      ...usageCells(row),
    ]);
    this.#screen(tableOf([this.#heading, ...rows], [2, 3, 4]));
  }
}

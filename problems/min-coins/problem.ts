import { defineProblem, lines } from "assay-judge/kit";
import { draw } from "./draw.js";
import { generators } from "./generators.js";
import { fewestCoins, fewestCoinsSlowly, LIMITS, type Payment } from "./payment.js";
import * as shrinking from "./shrink.js";

function answers(counts: number[]): string {
  return lines(counts.map((count) => (count === Infinity ? "Impossible" : count)));
}

export default defineProblem<Payment[], typeof LIMITS>({
  limits: LIMITS,
  groups: {
    "1-small": { label: "M ≤ 30", limits: { amount: 30 } },
    "2-full": { label: { en: "No further limit", "zh-Hant": "無額外限制", "zh-Hans": "无额外限制" } },
  },
  size: {
    meaning: { en: "Largest amount", "zh-Hant": "最大金額", "zh-Hans": "最大金额" },
    min: 1,
    max: LIMITS.amount,
  },

  read(reader, limits): Payment[] {
    const payments: Payment[] = [];
    for (;;) {
      const amount = reader.int("M", 0, limits.amount);
      reader.endLine();
      if (amount === 0) return payments;
      reader.require(payments.length < limits.cases, {
        en: `at most ${limits.cases} cases`,
        "zh-Hant": `最多 ${limits.cases} 組測資`,
        "zh-Hans": `最多 ${limits.cases} 组数据`,
      });
      const values = [...reader.ints("c", reader.int("K", 1, limits.kinds), 1, limits.value)];
      const repeated = values.find((value, index) => values.indexOf(value) < index);
      reader.require(repeated === undefined, {
        en: `the values are all different, but ${repeated} is repeated`,
        "zh-Hant": `面額互不相同，但 ${repeated} 重複出現`,
        "zh-Hans": `面值互不相同，但 ${repeated} 重复出现`,
      });
      reader.endLine();
      payments.push({ amount, values });
    }
  },

  write: (payments) =>
    lines([...payments.flatMap(({ amount, values }) => [amount, [values.length, ...values]]), 0]),
  solve: (payments) => answers(payments.map(fewestCoins)),
  solveSlowly: (payments) => answers(payments.map(fewestCoinsSlowly)),
  generators,
  ...shrinking,
  draw,
});

import type { Generator, Random } from "assay-judge/kit";
import { LIMITS, type Payment } from "./payment.js";
import {
  deepExchange,
  doubling,
  fewWays,
  greedyTrap,
  largeCoins,
  manyCoins,
  manyWays,
  mixed,
  nearGap,
  offMultiple,
} from "./shapes.js";

type Shape = (random: Random, size: number) => Payment;

/** Few cases at small sizes, so that a failing input is short enough to read. */
function casesOf(shape: Shape): Generator<Payment[]>["make"] {
  return (random, size) =>
    Array.from({ length: Math.min(LIMITS.cases, Math.ceil(size ** 2 / 9)) }, () => shape(random, size));
}

/** Each case comes back with another amount, then with a value less, then with the same amount only. */
function lookalikes(random: Random, size: number): Payment[] {
  const payments = casesOf(mixed)(random, size).flatMap(({ amount, values }) => [
    { amount, values },
    { amount: random.int(1, size), values },
    { amount, values: values.slice(0, Math.max(1, values.length - 1)) },
    { amount, values: mixed(random, size).values },
  ]);
  return payments.slice(0, LIMITS.cases);
}

function worst(random: Random, size: number): Payment[] {
  const traps = [greedyTrap, deepExchange, doubling, mixed, fewWays, nearGap, largeCoins, manyCoins];
  const payments = [
    { amount: size, values: [1] },
    { amount: 1, values: [random.int(1, 2)] },
    { amount: size, values: manyWays(random, size).values },
    ...traps.flatMap((shape) => Array.from({ length: 4 }, () => shape(random, size))),
  ];
  while (payments.length < LIMITS.cases)
    payments.push((random.chance(0.2) ? offMultiple : manyWays)(random, size));
  return random.shuffled(payments);
}

export const generators: Record<string, Generator<Payment[]>> = {
  random: {
    about: { en: "Mixed amounts and values", "zh-Hant": "各種金額與面額", "zh-Hans": "各种金额与面值" },
    make: casesOf(mixed),
  },
  worst: {
    about: {
      en: "A hundred cases, mostly large amounts with ten small values",
      "zh-Hant": "一百組測資，多為大金額搭配十種小面額",
      "zh-Hans": "一百组数据，多为大金额搭配十种小面值",
    },
    make: worst,
  },
  "greedy-trap": {
    about: {
      en: "Taking the largest coin first goes wrong",
      "zh-Hant": "先拿最大面額會出錯",
      "zh-Hans": "先拿最大面值会出错",
    },
    make: casesOf(greedyTrap),
  },
  "deep-exchange": {
    about: {
      en: "Far fewer of the larger coin than would fit",
      "zh-Hant": "大面額的用量遠少於放得下的數量",
      "zh-Hans": "大面值的用量远少于放得下的数量",
    },
    make: casesOf(deepExchange),
  },
  "few-ways": {
    about: {
      en: "Large values that fit in few ways",
      "zh-Hant": "面額很大，湊法很少",
      "zh-Hans": "面值很大，凑法很少",
    },
    make: casesOf(fewWays),
  },
  "near-gap": {
    about: {
      en: "Amounts that are only just payable, or only just not",
      "zh-Hant": "剛好湊得出或剛好湊不出的金額",
      "zh-Hans": "刚好凑得出或刚好凑不出的金额",
    },
    make: casesOf(nearGap),
  },
  "common-divisor": {
    about: {
      en: "Mostly unpayable amounts, against searches that forget their failures",
      "zh-Hant": "多為湊不出的金額，針對不記錄失敗結果的搜尋",
      "zh-Hans": "多为凑不出的金额，针对不记录失败结果的搜索",
    },
    make: casesOf((random, size) => (random.chance(0.8) ? offMultiple : manyWays)(random, size)),
  },
  "large-coins": {
    about: {
      en: "Values equal to the amount or above it",
      "zh-Hant": "等於或大於金額的面額",
      "zh-Hans": "等于或大于金额的面值",
    },
    make: casesOf(largeCoins),
  },
  "many-coins": {
    about: {
      en: "Answers nearly as large as the amount",
      "zh-Hant": "答案幾乎和金額一樣大",
      "zh-Hans": "答案几乎和金额一样大",
    },
    make: casesOf(manyCoins),
  },
  leftovers: {
    about: {
      en: "Similar cases in a row, against state kept between cases",
      "zh-Hant": "連續幾組相似的測資，針對沒有重設的狀態",
      "zh-Hans": "连续几组相似的数据，针对没有重置的状态",
    },
    make: lookalikes,
  },
};

// Each solution is read back from the shapes, as a reader would, and replayed by the statement's rules.
import fc from "fast-check";
import { expect, test } from "vitest";
import flyerBoard from "../../../problems/flyer-board/problem.js";
import ludoLine from "../../../problems/ludo-line/problem.js";
import magicChessboard from "../../../problems/magic-chessboard/problem.js";
import minCoins from "../../../problems/min-coins/problem.js";
import twoCoins from "../../../problems/two-coins/problem.js";
import { LOCALES } from "../../../src/rules/message.js";
import { drawingSchema } from "../../../src/rules/problems/drawing.js";

const between = (min, max) => fc.integer({ min, max });
const numbersIn = (input) => input.trim().split(/\s+/).map(Number);
const having = (shapes, kind, role) => shapes.filter((shape) => shape.kind === kind && role.test(shape.role));

function generated(problem, largest) {
  const { generators, size } = problem.describe();
  const generator = fc.constantFrom(...generators.map(({ name }) => name));
  return fc.record({ generator, size: between(size.min, largest), seed: fc.nat() }).map(problem.generate);
}

function eachPicture(problem, inputs, check) {
  fc.assert(
    fc.property(inputs, (input) => {
      const answers = problem.solve(Buffer.from(input)).split("\n");
      const { pictures } = drawingSchema.parse(problem.draw(Buffer.from(input)));
      expect(pictures).not.toEqual([]);
      for (const picture of pictures) {
        const answer = answers[picture.number - 1];
        for (const locale of LOCALES)
          expect(picture.description[locale]).toContain(
            /^\d/.test(answer) ? answer : picture.caption[locale],
          );
        check(picture.shapes, numbersIn(input), answer, picture.number);
      }
    }),
    { numRuns: 150 },
  );
}

/** The row and column at a point, by the numbers along the edges. */
function cellAt(shapes, point) {
  const edges = having(shapes, "label", /note/);
  return [1, 0].map((axis) => Number(edges.find(({ at }) => at[axis] === point[axis]).text));
}

const sparseBoard = fc.tuple(between(3, 100), between(3, 100)).chain(([rows, columns]) => {
  const near = (side) => fc.oneof(between(1, side), between(1, 3));
  const spot = fc.tuple(near(rows), near(columns), fc.oneof(between(1, 60), fc.constant(1e9)));
  return fc
    .uniqueArray(spot, { minLength: 2, maxLength: 5, selector: ([x, y]) => `${x} ${y}` })
    .map(([start, target, ...others]) => {
      const flyers = others.filter(([x, y]) => x > 1 && x < rows && y > 1 && y < columns);
      const lines = [
        [rows, columns],
        [flyers.length],
        ...flyers,
        start.slice(0, 2),
        target.slice(0, 2),
        [0, 0],
      ];
      return lines.map((line) => line.join(" ")).join("\n");
    });
});

test("flyer-board draws a legal route of the least cost", () => {
  eachPicture(
    flyerBoard,
    fc.oneof(generated(flyerBoard, 8), sparseBoard),
    (shapes, numbers, answer, number) => {
      for (let skipped = 1; skipped < number; skipped++) numbers.splice(0, 7 + 3 * numbers[2]);
      const [rows, columns, count] = numbers.splice(0, 3);
      const flyers = new Map(
        Array.from({ length: count }, () => [String(numbers.splice(0, 2)), numbers.shift()]),
      );
      const [start, target] = [numbers.slice(0, 2), numbers.slice(2, 4)];
      const arrows = having(shapes, "arrow", /./);
      if (answer === "Impossible") {
        const reached = having(shapes, "box", /reached/).map(({ at }) => cellAt(shapes, at));
        expect(arrows).toEqual([]);
        expect(reached).toContainEqual(start);
        expect(reached).not.toContainEqual(target);
        return;
      }
      let [place, heading, cost] = [start, undefined, 0];
      const ahead = (d) =>
        [rows, columns].map((side, axis) => Math.min(Math.max(place[axis] + d * heading[axis], 1), side));
      for (const { role, from, to } of arrows) {
        const end = cellAt(shapes, to);
        expect(cellAt(shapes, from)).toEqual(place);
        if (role === "leap") place = ahead(flyers.get(String(place)));
        else {
          heading = end.map((line, axis) => Math.sign(line - place[axis]));
          expect(heading.filter(Boolean)).toHaveLength(1);
          for (; String(place) !== String(end); place = ahead(1), cost++)
            expect(flyers.has(String(place))).toBe(false);
        }
        expect(place).toEqual(end);
        const stop = having(shapes, "circle", /reached/).find(({ at }) => String(at) === String(to));
        if (stop) expect(Number(stop.text)).toBe(cost);
      }
      expect([place, cost]).toEqual([target, Number(answer)]);
    },
  );
});

test("ludo-line draws legal jumps between layers, and a shortest route", () => {
  eachPicture(ludoLine, generated(ludoLine, 40), (shapes, [, s, t, ...a], answer) => {
    const cells = new Map(
      having(shapes, "circle", /reached/).map(({ at, text }) => [String(at), Number(text)]),
    );
    const layers = new Map([[s, 0]]);
    let [place, moves] = [s, 0];
    for (const arrow of having(shapes, "arrow", /./).filter(({ bend }) => !bend)) {
      const [from, to] = [arrow.from, arrow.to].map((point) => cells.get(String(point)));
      expect(Math.abs(to - from)).toBe(a[from - 1]);
      layers.set(to, layers.get(from) + 1);
      if (arrow.role !== "step") continue;
      expect(from).toBe(place);
      [place, moves] = [to, moves + 1];
    }
    expect(place === t ? moves : -1).toBe(Number(answer));
    for (const [cell, layer] of layers)
      expect(ludoLine.solveSlowly(Buffer.from(`${a.length} ${s} ${cell}\n${a.join(" ")}`))).toBe(
        `${layer}\n`,
      );
  });
});

test("magic-chessboard draws legal steps whose prices add up to the least cost", () => {
  eachPicture(magicChessboard, generated(magicChessboard, 16), (shapes, [m, n, ...rest], answer) => {
    const colours = new Map(Array.from({ length: n }, () => [String(rest.splice(0, 2)), rest.shift()]));
    const painted = (kind) =>
      new Map(
        having(shapes, kind, /group/).map(({ at, role }) => [
          String(cellAt(shapes, at)),
          role === "groupA" ? 0 : 1,
        ]),
      );
    expect(painted("box")).toEqual(colours);
    const magic = painted("circle");
    const colourOf = (cell) => colours.get(String(cell)) ?? magic.get(String(cell));
    let place = [1, 1];
    const prices = having(shapes, "arrow", /step/).map((arrow) => {
      const [from, to] = [cellAt(shapes, arrow.from), cellAt(shapes, arrow.to)];
      expect(from).toEqual(place);
      expect(Math.abs(to[0] - from[0]) + Math.abs(to[1] - from[1])).toBe(1);
      expect(colours.has(String(from)) || colours.has(String(to))).toBe(true);
      place = to;
      return Math.abs(colourOf(to) - colourOf(from)) + (colours.has(String(to)) ? 0 : 2);
    });
    expect(having(shapes, "circle", /reached/).map(({ text }) => Number(text))).toEqual(prices);
    expect(String(place) === `${m},${m}` ? prices.reduce((sum, price) => sum + price, 0) : -1).toBe(
      Number(answer),
    );
  });
});

test("min-coins draws the fewest coins that pay, and marks amounts truly", () => {
  const inputs = fc.oneof(generated(minCoins, 12), generated(minCoins, 2000));
  eachPicture(minCoins, inputs, (shapes, numbers, answer, number) => {
    for (let skipped = 1; skipped < number; skipped++) numbers.splice(0, 2 + numbers[1]);
    const [amount, kinds] = numbers;
    const values = numbers.slice(2, 2 + kinds);
    const coins = having(shapes, "circle", /chosen/).flatMap(({ at, text }) => {
      const times = having(shapes, "label", /strong/).find((label) => label.at[0] === at[0]);
      return Array(Number(times.text.slice(2))).fill(Number(text));
    });
    expect(values).toEqual(expect.arrayContaining(coins));
    expect([coins.length, coins.reduce((sum, coin) => sum + coin, 0)]).toEqual(
      answer === "Impossible" ? [0, 0] : [Number(answer), amount],
    );
    for (const { at, role, text } of having(shapes, "box", /reached|missing/)) {
      if (text === "0" || Number(text) > 2000) continue;
      const under = shapes.find(
        (shape) => shape.kind === "label" && shape.at[0] === at[0] && shape.at[1] > at[1],
      );
      expect(minCoins.solve(Buffer.from(`${text}\n${kinds} ${values.join(" ")}\n0`)).trim()).toBe(
        role === "missing" ? "Impossible" : under.text,
      );
    }
  });
});

test("two-coins marks the answer, and pays the amounts that it calls payable", () => {
  const inputs = fc.oneof(...[13, 60, 1e9].map((largest) => generated(twoCoins, largest)));
  eachPicture(twoCoins, inputs, (shapes, [a, b], answer) => {
    const amounts = having(shapes, "box", /reached|chosen|missing/);
    const [goal] = having(shapes, "box", /goal/);
    expect(amounts.find(({ at }) => String(at) === String(goal.at))).toMatchObject({
      role: "missing",
      text: answer,
    });
    for (const { at, role, text } of amounts) {
      const payment = shapes.find((shape) => shape.kind === "label" && shape.at[1] === at[1]);
      if (payment) {
        const [ofA, ofB] = payment.text
          .match(/^(\d+)a \+ (\d+)b$/)
          .slice(1)
          .map(BigInt);
        expect([ofA * BigInt(a) + ofB * BigInt(b), role]).toEqual([BigInt(text), "reached"]);
      } else if (Math.max(a, b) <= 60) {
        const rests = Array.from({ length: b }, (_, count) => Number(text) - count * a);
        expect(rests.some((rest) => rest >= 0 && rest % b === 0)).toBe(role !== "missing");
      } else expect(role).toBe("missing");
    }
  });
});

test("a crowded input is not drawn, and of many cases only the first few are", () => {
  const crowded = (side) =>
    Array.from({ length: side }, (_, index) => `${index + 2} ${index + 2} 1`).join("\n");
  const [large, small] = [`100 100\n90\n${crowded(90)}\n1 1\n1 2\n`, "3 3\n0\n1 1\n3 3\n"];
  expect(flyerBoard.draw(Buffer.from(`${large}0 0`))).toBeUndefined();
  expect(magicChessboard.draw(Buffer.from(`100 91\n1 1 0\n${crowded(90)}`))).toBeUndefined();
  expect(ludoLine.draw(Buffer.from(`200 1 2\n${"1 ".repeat(200)}`))).toBeUndefined();
  const { cases, pictures } = flyerBoard.draw(Buffer.from(`${large}${small.repeat(6)}0 0`));
  expect([cases, pictures.map(({ number }) => number)]).toEqual([7, [2, 3, 4, 5]]);
});

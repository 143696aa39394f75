import { expect, test } from "@playwright/test";
import { type Pair, Selection } from "../src/board/selection.ts";

/** Tiles 10–19 have face 1, tiles 20–29 face 2, and so on. */
function picking(...ids: number[]) {
  const pairs: Pair[] = [];
  const selection = new Selection((pair) => pairs.push(pair));
  const pick = (id: number) => selection.pick({ id, face: Math.floor(id / 10) });
  return { selection, pairs, pick, outcomes: ids.map(pick) };
}

test("picking the selected tile again clears the selection", () => {
  const { selection, outcomes } = picking(10, 10);
  expect(outcomes).toEqual(["selected", "cleared"]);
  expect(selection.selected).toBeUndefined();
});

test("a tile of another face takes the selection over", () => {
  const { selection, outcomes, pairs } = picking(10, 20);
  expect(outcomes).toEqual(["selected", "mismatched"]);
  expect(selection.selected).toBe(20);
  expect(pairs).toEqual([]);
});

test("pairs go pending one after another without waiting for answers", () => {
  const { selection, pairs } = picking(10, 11, 20, 21, 30);
  expect(pairs).toMatchObject([
    { a: 10, b: 11 },
    { a: 20, b: 21 },
  ]);
  expect(selection.pending).toEqual([10, 11, 20, 21]);
  expect(selection.selected).toBe(30);
});

test("a pending tile cannot be picked into a second pair", () => {
  const { outcomes, pairs } = picking(10, 11, 12, 11);
  expect(outcomes.at(-1)).toBe("ignored");
  expect(pairs).toHaveLength(1);
});

test("a refused pair leaves its second tile selected", () => {
  const { selection, pairs, pick } = picking(10, 11);
  expect(selection.restore(pairs[0]?.ref ?? 0)).toMatchObject({ a: 10, b: 11 });
  expect(selection.pending).toEqual([]);
  expect(selection.selected).toBe(11);
  expect(pick(12)).toBe("paired");
});

test("a late refusal does not override a later pick", () => {
  const { selection, pairs } = picking(10, 11, 20);
  selection.restore(pairs[0]?.ref ?? 0);
  expect(selection.pending).toEqual([]);
  expect(selection.selected).toBe(20);
});

test("tiles that a rival takes are neither selected nor pending", () => {
  const { selection, pairs } = picking(10, 11, 12);
  selection.confirm(11, 12);
  expect(selection.restore(pairs[0]?.ref ?? 0)).toBeUndefined();
  expect(selection.pending).toEqual([]);
  expect(selection.selected).toBeUndefined();
});

import { expect, test } from "vitest";
import type { TradeBankMove } from "../../../protocol/generated";
import type { Counts } from "../../../protocol/types";
import { bankDeal } from "./bankDeal";

const GOODS = ["lumber", "brick", "wool", "grain", "ore"];

/** What a hand pays, if the bank takes these bundles for any card that is not in them. */
function bankTaking(bundles: Counts[], hand: Counts) {
  const legal = bundles.flatMap((give) =>
    GOODS.filter((good) => !give[good]).map(
      (good): TradeBankMove => ({ type: "trade_bank", give, get: { [good]: 1 } }),
    ),
  );
  return (give: Counts, get: Counts) => bankDeal({ give, get }, legal, hand)?.give;
}

test("one picked card stands for as many as the rate asks, for each wanted card", () => {
  const pays = bankTaking([{ wool: 4 }, { grain: 2 }], { wool: 9, grain: 4 });
  expect(pays({ wool: 1 }, { ore: 1 })).toEqual({ wool: 4 });
  expect(pays({ wool: 4 }, { ore: 1 })).toEqual({ wool: 4 });
  expect(pays({ wool: 1 }, { ore: 1, brick: 1 })).toEqual({ wool: 8 });
  expect(pays({ wool: 1, grain: 1 }, { ore: 3 })).toEqual({ wool: 4, grain: 4 });
  expect(pays({ wool: 5, grain: 1 }, { ore: 3 })).toEqual({ wool: 8, grain: 2 });
});

test("there is no deal that leaves a picked card out, or that the hand cannot pay", () => {
  const pays = bankTaking([{ wool: 4 }, { grain: 2 }], { wool: 9, grain: 4, ore: 1 });
  expect(pays({ wool: 5 }, { ore: 1 })).toBeUndefined();
  expect(pays({ wool: 1, grain: 1 }, { ore: 1 })).toBeUndefined();
  expect(pays({ wool: 1 }, { ore: 3 })).toBeUndefined();
  expect(pays({ ore: 1 }, { brick: 1 })).toBeUndefined();
  expect(pays({}, {})).toBeUndefined();
});

test("a mix takes its odd card from the picked kinds, or else from the most plentiful", () => {
  const mixes = [
    { wool: 3, ore: 1 },
    { wool: 3, grain: 1 },
  ];
  const pays = bankTaking(mixes, { wool: 3, ore: 1, grain: 2 });
  expect(pays({ wool: 1 }, { brick: 1 })).toEqual({ wool: 3, grain: 1 });
  expect(pays({ wool: 1, ore: 1 }, { brick: 1 })).toEqual({ wool: 3, ore: 1 });
  expect(pays({ wool: 1 }, { grain: 1 })).toEqual({ wool: 3, ore: 1 });
  expect(bankTaking([...mixes, { wool: 4 }], { wool: 4, ore: 9, grain: 1 })({ wool: 1 }, { brick: 1 })).toEqual({
    wool: 4,
  });
});

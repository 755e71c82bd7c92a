import type { ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { TableContext } from "../table/model/context";
import type { Table } from "../table/model/types";
import classic from "./classic";
import { extend, type Layer } from "./extend";

function layer(name: string): Layer {
  const Name = () => `${name};`;
  return {
    OverPieces: Name,
    Status: Name,
    Badges: ({ seat }) => `${name} ${seat};`,
    Panel: { name, art: Name, Body: Name },
    describe: (place) => (place === name || place === "both" ? `${name}.` : undefined),
    guard: () => `${name}!`,
  };
}

const stack = (lower: Layer, upper: Layer) => ({ variant: extend(extend(classic, lower), upper) }) as Table;
const read = (drawn: ReactNode, table: Table) =>
  renderToStaticMarkup(<TableContext value={table}>{drawn}</TableContext>);

test("two layers both draw, describe and warn, the lower one first", () => {
  const table = stack(layer("sea"), layer("knights"));
  const { OverPieces, Status, Badges, describe, guard } = table.variant;
  const drawn = [OverPieces && <OverPieces />, Status && <Status />, Badges && <Badges seat={2} />];
  expect(drawn.map((part) => read(part, table))).toEqual(["sea;knights;", "sea;knights;", "sea 2;knights 2;"]);
  expect(["sea", "both", "neither"].map((place) => describe?.(place, table))).toEqual([
    "sea.",
    "sea. knights.",
    undefined,
  ]);
  expect(read(guard?.({ type: "resign" }, table), table)).toBe("sea! knights!");
});

test("two panels become one, with the upper one's name", () => {
  const table = stack(layer("sea"), layer("knights"));
  const { Panel } = table.variant;
  expect([Panel?.name, read(Panel && <Panel.Body />, table)]).toEqual(["knights", "knights;<h3>sea</h3>sea;"]);
});

test("a layer's flights leave the other transfers to the layer below", () => {
  const fromHex = { from: "0,0", to: 1, cards: { ore: 1 } };
  const table = stack({ flights: ([from]) => (from === null ? [fromHex] : undefined) }, {});
  expect(table.variant.flights([null, 1, { ore: 1 }, "other"], [], table)).toEqual([fromHex]);
  expect(table.variant.flights([0, 1, { ore: 1 }, "theft"], [], table)).toEqual([{ ...fromHex, from: 0 }]);
});

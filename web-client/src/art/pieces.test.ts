import { expect, test } from "vitest";
import { COLORS, paintOf } from "./pieces";

type Matrix = readonly (readonly number[])[];

/** What each kind of eye makes of linear RGB: the model of Machado, Oliveira and Fernandes (2009), at full severity. */
// biome-ignore format: a table
const EYES: Record<string, Matrix> = {
  typical: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protan: [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
  deutan: [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
  tritan: [[1.255528, -0.076749, -0.178779], [-0.078411, 0.930809, 0.147602], [0.004733, 0.691367, 0.3039]],
};
// biome-ignore format: a table
const TO_CONES = [[0.412221, 0.536333, 0.051446], [0.211903, 0.6807, 0.107397], [0.088302, 0.281719, 0.629979]];
// biome-ignore format: a table
const TO_OKLAB = [[0.210454, 0.793618, -0.004072], [1.977998, -2.428592, 0.450594], [0.025904, 0.782772, -0.808676]];

/** In Oklab, where black and white are 1 apart, and about 0.02 can just be noticed. */
const LEAST_DISTANCE = 0.12;

const times = (matrix: Matrix, vector: readonly number[]) =>
  matrix.map((row) => row.reduce((sum, factor, index) => sum + factor * (vector[index] ?? 0), 0));

function linear(color: string): number[] {
  const digits = color.length === 4 ? color.replace(/\w/g, "$&$&") : color;
  return [1, 3, 5]
    .map((start) => Number.parseInt(digits.slice(start, start + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
}

function seen(color: string, eye: Matrix): number[] {
  const light = times(eye, linear(color)).map((value) => Math.min(1, Math.max(0, value)));
  return times(TO_OKLAB, times(TO_CONES, light).map(Math.cbrt));
}

function distance(one: string, other: string, eye: Matrix): number {
  const from = seen(one, eye);
  return Math.hypot(...seen(other, eye).map((value, axis) => value - (from[axis] ?? 0)));
}

test.each(Object.entries(EYES))("any two seats' colours are apart for a %s eye", (_, eye) => {
  const close = COLORS.flatMap((one, index) =>
    COLORS.slice(index + 1)
      .filter((other) => distance(paintOf(one).fill, paintOf(other).fill, eye) < LEAST_DISTANCE)
      .map((other) => `${one} and ${other}`),
  );
  expect(close).toEqual([]);
});

test("the measure finds a red and a green that only a colour-blind eye confuses", () => {
  const confusing = Object.entries(EYES).filter(([, eye]) => distance("#dc3328", "#4c8c1c", eye) < LEAST_DISTANCE);
  expect(confusing.map(([name]) => name)).toContain("deutan");
  expect(confusing.map(([name]) => name)).not.toContain("typical");
});

test("each of the eight seats has a symbol of its own", () => {
  expect(new Set(COLORS.map((color) => paintOf(color).symbol)).size).toBe(8);
});

import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { afterPaint } from "./afterPaint";

let drawFrame: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
  vi.stubGlobal("cancelAnimationFrame", () => {});
  vi.stubGlobal("requestAnimationFrame", (callback: () => void) => {
    drawFrame = callback;
  });
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("all who wait are called once, after the frame and not in it", () => {
  const called = vi.fn();
  afterPaint(called);
  afterPaint(called);
  vi.advanceTimersByTime(50);
  drawFrame();
  expect(called).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(called).toHaveBeenCalledTimes(2);
  vi.runAllTimers();
  expect(called).toHaveBeenCalledTimes(2);
});

test("a page that draws no frame does not wait for ever", () => {
  const called = vi.fn();
  afterPaint(called);
  vi.advanceTimersByTime(250);
  expect(called).toHaveBeenCalledOnce();
});

test("a hidden page does not wait at all", () => {
  vi.stubGlobal("document", { hidden: true });
  const called = vi.fn();
  afterPaint(called);
  expect(called).toHaveBeenCalledOnce();
});

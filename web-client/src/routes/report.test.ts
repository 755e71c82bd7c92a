import { expect, test } from "vitest";
import { reportHash, reportInHash } from "./report";
import { gameHash, gameInHash } from "./review";

test("a report's address is read back, and names its game", () => {
  for (const [seat, part] of [[], [0], [0, 57], [2, "setup"]] as const) {
    const hash = reportHash("ABCD", seat, part);
    expect(reportInHash(hash)).toEqual({ code: "ABCD", seat, part });
    expect(gameInHash(hash)).toBe("ABCD");
  }
  expect(reportInHash(gameHash("ABCD", 57, 0))).toBeUndefined();
});

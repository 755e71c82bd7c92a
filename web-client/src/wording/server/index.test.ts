import { expect, test, vi } from "vitest";
import { translateMessage, translateRefusal } from ".";

vi.hoisted(() => vi.stubGlobal("navigator", { languages: ["de"] }));

test("an error is shown in the reader's language", () => {
  const error = { type: "error", code: "not_host", message: "Only the host can do that." } as const;
  expect(translateMessage({ ...error, key: "server.not_host" })).toMatchObject({
    code: "not_host",
    message: "Das kann nur der Gastgeber.",
  });
});

test("an HTTP refusal is translated from its header, and else shown as it came", () => {
  const message = "This server keeps games of up to 5 moves.";
  const header = JSON.stringify({ key: "server.upload_too_long", args: ["5"], message });
  expect(translateRefusal(new Headers({ "Hexhold-Text": header }), `${message}\n`)).toBe(
    "Dieser Server speichert Spiele mit bis zu 5 Schritten.",
  );
  expect(translateRefusal(new Headers(), `${message}\n`)).toBe(message);
});

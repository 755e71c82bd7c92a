import { webcrypto } from "node:crypto";
import { expect, test, vi } from "vitest";
import { randomTopic, shortTopic, topicAddress } from "./topics";

test.each([
  [" my-topic_1 ", "https://ntfy.sh/my-topic_1", "my-topic_1"],
  ["ntfy.sh/mine", "https://ntfy.sh/mine", "mine"],
  ["ntfy.example.org/mine", "https://ntfy.example.org/mine", "https://ntfy.example.org/mine"],
  ["http://ntfy.example.org/mine", "http://ntfy.example.org/mine", "http://ntfy.example.org/mine"],
  ["a?b", "https://ntfy.sh/a%3Fb", "a%3Fb"],
])("the topic %j", (typed, address, short) => {
  expect(topicAddress(typed)).toBe(address);
  expect(shortTopic(address)).toBe(short);
});

test("a suggested topic is a valid name, and new each time", () => {
  vi.stubGlobal("crypto", webcrypto); // Node 18 lacks the global.
  expect(randomTopic()).toMatch(/^hexhold-[a-z2-9]{14}$/);
  expect(randomTopic()).not.toBe(randomTopic());
});

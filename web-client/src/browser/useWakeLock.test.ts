import { expect, test, vi } from "vitest";
import { keepScreenOn } from "./useWakeLock";

test("a lock that is refused or lost is asked for again at the next tap, and one that is held is not", async () => {
  const held = { release: vi.fn(), onrelease() {} };
  const request = vi.fn().mockRejectedValueOnce(new Error("NotAllowedError")).mockResolvedValue(held);
  vi.stubGlobal("navigator", { wakeLock: { request } });
  vi.stubGlobal("document", new EventTarget());
  const settle = () => new Promise((resolve) => setTimeout(resolve));
  async function tap() {
    await settle();
    document.dispatchEvent(new Event("click"));
  }

  const stop = keepScreenOn();
  await tap();
  await tap();
  expect(request).toHaveBeenCalledTimes(2);
  held.onrelease();
  await tap();
  expect(request).toHaveBeenCalledTimes(3);

  stop();
  await settle();
  expect(held.release).toHaveBeenCalledOnce();
});

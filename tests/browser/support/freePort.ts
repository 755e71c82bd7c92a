import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

/** For a program that cannot be told to pick a port itself. Ask just before it starts. */
export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

import { readStored, writeStored } from "../../browser/storage";
import type { Room } from "../../protocol/types";

/** The number of the last chat line that this browser has shown. */
export function lastRead(room: Room | undefined): number {
  return Number(readStored(`read.${room?.code}`) ?? 0);
}

export function markRead(code: string, number: number) {
  writeStored(`read.${code}`, `${number}`);
}

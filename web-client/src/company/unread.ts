import { recall, remember } from "../net/memory";
import type { Room } from "../protocol/types";

/** The number of the last chat line that this browser has shown. */
export function lastRead(room: Room | undefined): number {
  return Number(recall(`read.${room?.code}`) ?? 0);
}

export function markRead(code: string, number: number) {
  remember(`read.${code}`, `${number}`);
}

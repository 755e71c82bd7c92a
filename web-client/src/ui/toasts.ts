/** A toast is a short message that goes away by itself. The page shows one at a time. */
import { Store } from "../store";

export const toastStore = new Store<{ toast?: { id: number; text: string } }>({});

let lastId = 0;

export function showToast(text: string) {
  toastStore.update({ toast: { id: ++lastId, text } });
}

/** Takes the toast away. Given a text, it leaves any other toast standing. */
export function dismissToast(text?: string) {
  if (text === undefined || text === toastStore.state.toast?.text) toastStore.update({ toast: undefined });
}

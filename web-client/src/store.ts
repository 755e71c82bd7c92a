import { useSyncExternalStore } from "react";

/** State that lives outside React. Each update replaces it with a new object and tells the subscribers. */
export class Store<State extends object> {
  private readonly listeners = new Set<() => void>();

  constructor(private current: State) {}

  get state(): State {
    return this.current;
  }

  update(change: Partial<State>) {
    this.current = { ...this.current, ...change };
    for (const listener of this.listeners) listener();
  }

  /** Returns a function that ends the subscription. */
  readonly subscribe = (listener: () => void) => {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  };
}

/** Reads a store, and renders the component again when it changes. */
export function useStore<State extends object>(store: Store<State>): State {
  return useSyncExternalStore(store.subscribe, () => store.state);
}

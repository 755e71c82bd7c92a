type Container = Record<string, unknown> | unknown[];

function withValue(node: unknown, [key, ...deeper]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const container = (node ?? {}) as Container;
  if (Array.isArray(container)) {
    const copy = [...container];
    copy[Number(key)] = withValue(container[Number(key)], deeper, value);
    return copy;
  }
  const { [key]: old, ...others } = container;
  const changed = withValue(old, deeper, value);
  return changed === null ? others : { ...container, [key]: changed };
}

/**
 * Applies an update's patch: each JSON Pointer gets its new value, and null removes an object's key.
 * What did not change keeps its identity, so React can skip it.
 */
export function applyPatch<T>(document: T, patch: object): T {
  return Object.entries(patch).reduce((result, [pointer, value]) => {
    const keys = pointer.split("/").slice(1);
    const unescaped = keys.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
    return withValue(result, unescaped, value) as T;
  }, document);
}

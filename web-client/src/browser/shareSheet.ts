/** Whether the system has a share sheet. Plain http and some desktop browsers have none. */
export function hasShareSheet(): boolean {
  return "share" in navigator;
}

/** Opens the system's share sheet. Returns false if it could not be opened, but not if the user only closed it. */
export function share(data: ShareData): Promise<boolean> {
  return navigator.share(data).then(
    () => true,
    (error: Error) => error.name === "AbortError",
  );
}

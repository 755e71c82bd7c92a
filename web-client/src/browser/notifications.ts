/** Notifications go through a service worker, because Android has no other kind. Plain http has none at all. */

const TAG = "turn";

export const canNotify = window.isSecureContext && "Notification" in window && "serviceWorker" in navigator;

/** Asks for permission. Browsers allow that only in response to a tap. */
export async function allowNotifications(): Promise<boolean> {
  return canNotify && (await Notification.requestPermission()) === "granted";
}

async function worker(): Promise<ServiceWorkerRegistration> {
  await navigator.serviceWorker.register("notifier.js");
  return navigator.serviceWorker.ready;
}

/** Shows a notification, and returns a function that closes it. If the browser refuses, nothing happens. */
export function notify(title: string, body: string): () => void {
  if (!canNotify || Notification.permission !== "granted") return () => {};
  const tag = `${TAG} ${location.hash}`;
  const shown = worker()
    .then(async (registration) => {
      await registration.showNotification(title, { body, tag, icon: "favicon.svg", data: location.href });
      return registration;
    })
    .catch(() => undefined);
  return async () => {
    for (const notification of (await (await shown)?.getNotifications({ tag })) ?? []) notification.close();
  };
}

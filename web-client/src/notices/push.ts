/** Keeps this browser's subscription to Web Push, and the server's copy of it, in line with the player's switch. */
import { canNotify, isPushed, mayNotify, worker } from "../browser/notifications";
import { readStored, writeStored } from "../browser/storage";
import { sendJson } from "../net/api";
import { HttpError } from "../net/http";
import { session } from "../net/useSession";
import { preferences, setPreferences } from "../preferences/preferences";
import type { NoticeSettings, PushRequest } from "../protocol/generated";
import { words } from "../wording/channels";
import { language } from "../wording/language";
import { readSettings } from "./api";

const ROUTE = "api/notices/push";
/** Holds what the server was last sent. It is empty if the server has nothing, and missing in fresh storage. */
const SENT = "notices.push";

const canPush = canNotify && "PushManager" in window;

function bytesOf(base64url: string) {
  return Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
}

function isUsable({ options }: PushSubscription, settings: NoticeSettings): boolean {
  // The server drops a subscription that its push service calls gone, although the browser may still list it.
  if (isPushed() && !settings.push) return false;
  return (
    new Uint8Array(options.applicationServerKey ?? new ArrayBuffer(0)).join() === bytesOf(settings.push_key).join()
  );
}

async function subscribe(manager: PushManager, old: PushSubscription | null, settings: NoticeSettings) {
  if (old && isUsable(old, settings)) return old;
  writeStored(SENT, "");
  await old?.unsubscribe();
  return manager
    .subscribe({ userVisibleOnly: true, applicationServerKey: bytesOf(settings.push_key) })
    .catch(() => Promise.reject(new Error(words.noPushService)));
}

async function send(subscription: PushSubscription, settings: NoticeSettings) {
  const { endpoint = "", keys: { p256dh = "", auth = "" } = {} } = subscription.toJSON();
  const summary = `${language} ${endpoint}`;
  if (settings.push && readStored(SENT) === summary) return;
  await sendJson("PUT", ROUTE, { endpoint, p256dh, auth, language } satisfies PushRequest).catch((error: Error) => {
    // The server's refusal speaks of an address, which the player has never seen.
    const isRefused = error instanceof HttpError && error.status === 400;
    throw isRefused ? new Error(words.pushNotListed(new URL(endpoint).host)) : error;
  });
  writeStored(SENT, summary);
}

async function sync() {
  if (!session.state.welcome?.token) return;
  const settings = await readSettings();
  const { pushManager } = await worker();
  const old = await pushManager.getSubscription();
  // A subscription outlives cleared storage, and shows that the switch was on.
  if (old && readStored(SENT) === undefined) setPreferences({ notifications: true });

  if (mayNotify() && preferences().notifications && settings.hosts.length > 0)
    return send(await subscribe(pushManager, old, settings), settings);
  writeStored(SENT, "");
  await old?.unsubscribe();
  if (settings.push) await sendJson("DELETE", ROUTE);
}

/** If it fails, the error's message can be shown. Tabs share the subscription, so they take turns. */
export async function syncPush() {
  if (canPush) await navigator.locks.request(SENT, sync);
}

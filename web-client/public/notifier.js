// A service worker whose only job is to bring the game to the front when its notification is tapped.
self.addEventListener("notificationclick", (event) => {
  const address = event.notification.data;
  event.notification.close();
  event.waitUntil(
    self.clients.matchAll({ type: "window", includeUncontrolled: true }).then((tabs) => {
      const tab = tabs.find(({ url }) => url === address) ?? tabs[0];
      return tab ? tab.focus() : self.clients.openWindow(address);
    }),
  );
});

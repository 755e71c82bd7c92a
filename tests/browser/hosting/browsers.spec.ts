import { expect, test } from "../support/fixtures";

test("a browser that is too old is told so, and may try anyway", async ({ person }) => {
  const ann = await person("Ann");
  await ann.page.addInitScript(() => Reflect.deleteProperty(Intl, "Segmenter"));
  await ann.page.goto("./");
  await expect(ann.page.getByRole("alert")).toContainText(/too old.*Safari or iOS 15\.4/);
  await ann.button("Try anyway").click();
  await ann.page.getByLabel("Your name").click();
});

test("a link that goes dead without closing shows the banner while its socket is still open", async ({ person }) => {
  const ann = await person("Ann");
  await ann.host();
  // The page's messages are held back, and the socket keeps them for later.
  const deliver = await ann.page.evaluateHandle(() => {
    const { send } = WebSocket.prototype;
    const held: (() => void)[] = [];
    WebSocket.prototype.send = function (message) {
      held.push(() => send.call(this, message));
    };
    return () => {
      WebSocket.prototype.send = send;
      for (const release of held) release();
    };
  });
  await ann.button("Add a bot").click();
  const banner = ann.page.getByText("Reconnecting");
  await banner.waitFor();

  await deliver.evaluate((all) => all());
  await expect(banner).toBeHidden();
  await expect(ann.button(/^Remove /)).toHaveCount(1);
});

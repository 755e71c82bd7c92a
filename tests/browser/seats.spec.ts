import { expectAccessible } from "./support/axe";
import { expect, PHONE, test } from "./support/fixtures";
import { expectTidyAtEverySize } from "./support/layout";
import { hoard, playUntil } from "./support/strategy";
import { annAndBob } from "./support/tables";
import { until } from "./support/until";

test.use({ serve: { grace: 1, "timer-scale": 0.02 } });

test("the table goes on without a host who sits idle with the page open", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  const bob = await person("Bob");
  await bob.follow(await ann.host({ seats: 2 }));
  await ann.choose({ timer: "fast" });
  await ann.start();

  await until(() => bob.wire.room?.host === 1, "Ann has run out of time twice, and Bob is host");
  await bob.pickFromMenu("Players and invitation");
  await bob.choose({ timer: "off" });
  await bob.button("Let a bot play for Ann").click();
  await bob.page.keyboard.press("Escape");
  await playUntil([bob], hoard, () => bob.view.turn.number > 1);
  expect(ann.wire.sent).toBe(0);
  await expect(bob.page.getByRole("log")).toContainText(/Ann ran out of time.*A bot steps in for Ann/);

  await expect(ann.page.getByText("A bot is playing for you.")).toBeVisible();
  await expectTidyAtEverySize(ann.page);
  await ann.button("I’m here").tap();
  await expect(bob.page.getByRole("log")).toContainText("Ann is back");
});

test("a seat is given away only after a warning, and its deeds keep their doer's name", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  const cleo = await person("Cleo", PHONE);
  const link = await ann.startWith([bob]);
  await playUntil([ann, bob], hoard, (due) => due === ann && ann.view.players[1]?.roads.length === 2);

  await ann.pickFromMenu("Players and invitation");
  await ann.button("Still there? Ask Bob").click();
  await ann.button("Let a bot play for Bob").click();
  await ann.choose({ spectators: false });
  await ann.page.keyboard.press("Escape");

  await cleo.follow(link);
  await expect(cleo.page.getByText("The host allows no spectators")).toBeVisible();
  await expectAccessible(cleo.page);
  await cleo.button("Ask for this seat: Bob").tap();
  await ann.button("Let them in").click();
  await expect(ann.page.getByRole("dialog")).toContainText("Bob cannot return to it");
  await ann.button("Give it away").click();

  await cleo.atTable();
  await expect(ann.page.getByRole("log")).toContainText(/Bob.*settlement.*Cleo takes over from Bob/);
  await expect(ann.page.getByRole("log").getByText("Cleo")).toHaveCount(1);
  await bob.page.reload();
  await expect(bob.page.getByRole("alert")).toContainText("Your seat was given to someone else");
});

test("namesakes are told apart, and Back keeps a lobby's seat and host", async ({ person }) => {
  const ann = await person("Ann");
  const other = await person("Ann", PHONE);
  await other.follow(await ann.host({ seats: 2 }));
  await expect(ann.page.locator(".seat-name")).toHaveText(["Ann", "Ann (2)"]);
  await other.button("Change my name or colour").tap();
  await other.page.getByLabel("Your name").fill("Annie");
  await other.button("Save").tap();
  await expect(ann.page.locator(".seat-name")).toHaveText(["Ann", "Annie"]);

  await other.page.getByRole("link", { name: "Leave" }).tap();
  await expect(ann.page.locator(".seat-name")).toHaveText(["Ann"]);
  await ann.page.goBack();
  await ann.page.getByRole("list", { name: "Your games" }).getByRole("link").click();
  await expect(ann.seatOf("Ann")).toContainText("Host");
});

test("a friend on the end screen is called when the rematch starts", async ({ person }) => {
  const { ann, bob } = await annAndBob(person);
  await ann.play({ type: "resign" });
  await bob.expectToast("A rematch is being set up.", () => ann.button("Rematch").click());
  await ann.button("Start the game").click();

  const call = bob.page.getByRole("dialog", { name: "The rematch has started" });
  await call.getByRole("link", { name: "Join the rematch" }).tap();
  await until(() => ann.wire.room?.seats.every(({ connected }) => connected) === true, "Bob is at the new table");
});

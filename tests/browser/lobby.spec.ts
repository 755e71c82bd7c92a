import { encode } from "uqr";
import { expectAccessible } from "./support/axe";
import { expect, GERMAN, PHONE, test } from "./support/fixtures";
import { press, reach } from "./support/keys";
import type { Player } from "./support/player";
import { hoard, playUntil } from "./support/strategy";

const namesOnSeats = ({ page }: Player) => page.locator(".seat-name");
const myGames = ({ page }: Player) => page.getByRole("list", { name: "Your games" }).getByRole("link");
const numbersOn = ({ page }: Player, picture: string) => page.locator(`${picture} .token`).allTextContents();

test("on plain http the invitation is copied, and works when pasted on the home page", async ({ person }) => {
  const ann = await person("Ann");
  const link = await ann.host({ seats: 3, options: { points_to_win: 12 } });
  expect(await ann.page.evaluate(() => window.isSecureContext)).toBe(false);
  await ann.button("Copy").click();
  await expect(ann.button("Copied")).toBeVisible();

  const drawn = await ann.page.getByRole("img", { name: "QR code" }).locator("path").getAttribute("d");
  const darkCells = encode(link, { border: 3 }).data.flatMap((row, y) =>
    row.flatMap((dark, x) => (dark ? `${x} ${y}` : [])),
  );
  expect(drawn?.match(/\d+ \d+/g)).toEqual(darkCells);

  const bob = await person("Bob");
  await bob.page.goto("./");
  await bob.page.getByLabel("Your name").fill("Bob");
  const field = bob.page.getByLabel("Room code or link");
  await field.press("ControlOrMeta+v");
  await expect(field).toHaveValue(link);
  await bob.button("Join").click();
  await expect(bob.page.locator("[data-setting=points_to_win]").getByRole("status")).toHaveText("12");

  await bob.button("Change my name or colour").click();
  await bob.button("Purple").click();
  await expect(ann.seatOf("Bob").getByRole("img", { name: "Purple" })).toBeVisible();
  await expect(bob.button("Purple")).toHaveAttribute("aria-pressed", "true");
});

test("the host arranges the table, deals the island again and hands over", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  await bob.follow(await ann.openLobby());
  await ann.choose({ seats: 2, layout: "random" });

  await test.step("someone who is removed stays out until the host agrees", async () => {
    await ann.button("Remove Bob").click();
    await bob.page.reload();
    await expect(bob.page.getByText("The host has taken you off your seat")).toBeVisible();
    await expect(namesOnSeats(ann)).toHaveText(["Ann"]);
    await bob.button("Ask for this seat").tap();
    await ann.button("Let them in").click();
    await expect(namesOnSeats(bob)).toHaveText(["Ann", "Bob"]);
  });

  await test.step("the order of the seats", async () => {
    await expect(bob.page.getByText("The order is drawn at the start.")).toBeVisible();
    await ann.button("Move Bob up").click();
    await expect(bob.page.getByText("You play from the top seat down.")).toBeVisible();
    await expect(namesOnSeats(bob)).toHaveText(["Bob", "Ann"]);
    await expect(async () => {
      await ann.button("Shuffle the seats").click();
      expect(await namesOnSeats(bob).allTextContents()).toEqual(["Ann", "Bob"]);
    }).toPass({ intervals: [50] });
    await expectAccessible(ann.page);
  });

  await test.step("the island in the preview is the one that is played", async () => {
    const first = await numbersOn(ann, ".island-preview");
    await ann.button("Deal again").click();
    await expect.poll(() => numbersOn(ann, ".island-preview")).not.toEqual(first);
    const second = await numbersOn(ann, ".island-preview");
    expect(second).toHaveLength(18);

    await ann.button("Make Bob the host").click();
    await expect(ann.page.getByText("The host will start the game.")).toBeVisible();
    await bob.start();
    expect(await numbersOn(bob, ".board")).toEqual(second);
  });
});

test("when the host leaves, another takes over", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob");
  await bob.follow(await ann.host());
  await bob.expectToast("You are the host now.", () => ann.page.getByRole("link", { name: "Leave" }).click());
  await expect(bob.button("Start the game")).toBeVisible();
});

test("the home page lists my games, with those that wait for me first", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob");
  await ann.startWith([], { game: "Zombies", seats: 3 });
  await ann.startWith([bob]);
  await playUntil([ann, bob], hoard, (due) => due === bob);

  await ann.page.goto("./");
  await expect(myGames(ann)).toHaveText([/Zombies.*Your turn/, /Classic.*Ann and Bob.*Waiting for Bob/]);
  await expectAccessible(ann.page);
  await myGames(ann).last().click();
  await expect(ann.page.getByRole("listitem", { name: "Bob" })).toBeVisible();
});

test("a private link makes another device the same player, once, and every tab can play", async ({ person }) => {
  const ann = await person("Ann");
  await ann.startWith([], { seats: 2 });
  const room = ann.page.url();
  await ann.pickFromMenu("Play on another device");
  const link = await ann.page.getByLabel("Private link").inputValue();
  await expectAccessible(ann.page);
  await ann.page.reload();

  const phone = await person("Ann's phone", PHONE);
  await phone.page.goto(link);
  await expect(phone.button("Continue here")).toBeEnabled();
  await expectAccessible(phone.page);
  await phone.button("Continue here").tap();
  await expect(phone.page).toHaveURL(room);
  // This browser is Ann already, so the link asks nothing.
  const tab = await person("Ann's second tab", ann);
  await tab.page.goto(link);
  await expect(tab.page).toHaveURL(room);

  const screens = [phone, tab, ann];
  for (const screen of screens) {
    await playUntil(screens, hoard, () => true);
    await screen.play(hoard(screen));
  }
  await playUntil(screens, hoard, () => true);
  for (const { view, wire } of screens) expect(view.players[wire.seat ?? -1]?.settlements).toHaveLength(2);

  const eve = await person("Eve");
  await eve.page.goto(link);
  await eve.expectToast("That link has been used", () => eve.button("Continue here").click());
  await eve.page.getByRole("link", { name: "Back to the home page" }).click();
  await expect(eve.page.getByLabel("Your name")).toHaveValue("");
});

test("a name that is changed on one device is taken over by the other", async ({ person }) => {
  const ann = await person("Ann");
  await ann.host();
  await ann.button("Settings").click();
  await ann.button("Play on another device").click();
  const phone = await person("Annie", PHONE);
  await phone.page.goto(await ann.page.getByLabel("Private link").inputValue());
  await phone.button("Continue here").tap();
  await expect(namesOnSeats(phone)).toHaveText(["Ann"]);
  await ann.closeClient();
  await phone.host();

  await ann.page.goto("./");
  await expect(ann.page.getByLabel("Your name")).toHaveValue("Annie");
  await ann.button("Play Classic with friends").click();
  await expect(namesOnSeats(ann)).toHaveText(["Annie"]);
});

test("a rematch keeps the people, the bots and the options, and draws a new order", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("Bob", PHONE);
  await ann.startWith([bob], { seats: 3, options: { points_to_win: 8, undo: false } });
  const names = ann.wire.room?.seats.map(({ name }) => name) ?? [];
  await ann.play({ type: "resign" });
  await bob.play({ type: "resign" });

  await bob.page.reload();
  await ann.button("Rematch").click();
  await bob.button("Join the rematch").tap();
  for (const player of [ann, bob]) await expect(namesOnSeats(player)).toHaveText(names);
  await expect(bob.page.getByText("The order is drawn at the start.")).toBeVisible();
  await expect(ann.page.getByRole("status", { name: "Points to win" })).toHaveText("8");
  await expect(ann.page.getByRole("checkbox", { name: "Undo" })).not.toBeChecked();
  await expect(bob.page.locator("summary")).toContainText(["Undo: off", "Points to win: 8"]);
  await ann.start();
  await bob.atTable();
  expect(bob.view.points_to_win).toBe(8);
});

test("the keyboard alone leads from the home page to a game", async ({ person }) => {
  const ann = await person("Ann");
  const { keyboard } = ann.page;

  await ann.page.goto("./");
  await reach(ann.page.getByLabel("Your name"));
  await keyboard.type("Ann");
  await press(ann.button("Play Classic with friends"));
  await press(ann.button("Seats: fewer"));
  await expect(ann.page.locator(".seat")).toHaveCount(3);
  for (const seated of [2, 3]) {
    await press(ann.button("Add a bot"));
    await expect(namesOnSeats(ann)).toHaveCount(seated);
  }
  const [, second = "", third = ""] = await namesOnSeats(ann).allTextContents();
  await press(ann.button(`Move ${third} up`));
  await expect(namesOnSeats(ann)).toHaveText(["Ann", third, second]);
  await keyboard.press("Enter");
  await expect(namesOnSeats(ann)).toHaveText([third, "Ann", second]);
  await press(ann.button("Start the game"));
  await ann.atTable();
  expect(ann.wire.seat).toBe(1);
});

test("a German browser gets German, the server's sentences too, and can switch", async ({ person }) => {
  const jan = await person("Jan", { ...PHONE, ...GERMAN });
  await jan.page.goto("./");
  await expect(jan.page.locator("html")).toHaveAttribute("lang", "de");
  await jan.page.getByLabel("Dein Name").fill("Jan");
  await jan.button("Klassisch mit Freunden spielen").tap();
  await jan.page.getByText("Die üblichen Regeln").tap();
  await expect(jan.page.getByText("Punkte zum Sieg", { exact: true })).toBeVisible();
  await jan.expectToast("Besetze zuerst jeden Platz", () => jan.button("Spiel starten").press("Enter"));

  await jan.button("Einstellungen").click();
  await expectAccessible(jan.page);
  await jan.page.getByLabel("Sprache").selectOption("en");
  await expect(jan.seatOf("Jan")).toContainText("Host");
  await expect(jan.page.locator("html")).toHaveAttribute("lang", "en");
});

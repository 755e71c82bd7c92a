import { gzipSync } from "node:zlib";
import { expectAccessible } from "../support/axe";
import { expect, GERMAN, PHONE, test } from "../support/fixtures";
import type { Player } from "../support/player";
import { firstMoves, type GameRecord, offerFile, Review, simulated, upload } from "../support/review";

const cardsOf = ({ page }: Player) => page.locator("a.past-game");
const shortGame = (variant: string) => firstMoves(simulated("--variant", variant, "--players", "3", "--seed", "1"), 20);

/** Uploads records without opening each. */
async function store({ page }: Player, records: readonly GameRecord[]) {
  await page.evaluate(
    async (bodies) => {
      const headers = { Authorization: `Bearer ${localStorage.getItem("hexhold.token")}` };
      for (const body of bodies) await fetch("api/uploads", { method: "POST", headers, body });
    },
    records.map((record) => JSON.stringify(record)),
  );
}

test("the history is paged, filtered by game and by friend, and keeps the score", async ({ person }) => {
  const ann = await person("Ann");
  const bob = await person("<b>Bob</b>");
  const { page } = ann;
  await ann.startWith([bob]);
  await bob.play({ type: "resign" });
  await expect(page.getByRole("link", { name: "Review the game" })).toBeVisible();
  const zombies = shortGame("zombies");
  await store(
    ann,
    Array.from({ length: 12 }, (_, moves) => firstMoves(zombies, moves)),
  );
  await page.goto("./");
  await page.locator("a[href='#/history']").click();

  await expect(cardsOf(ann)).toHaveCount(12);
  await expect(cardsOf(ann).first()).toContainText("Not played to the end");
  await page.getByRole("link", { name: "Older" }).click();
  await expect(cardsOf(ann)).toHaveText([/Won.*Ann wins!.*<b>Bob<\/b>/]);
  await expect(page.getByRole("link", { name: "Older" })).toHaveCount(0);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Newer" }).click();
  await expect(cardsOf(ann)).toHaveCount(12);

  const friends = page.getByRole("table", { name: "Against friends" });
  await expect(friends.locator("tbody :is(th, td)")).toHaveText([bob.name, "1", "1", "0"]);
  await page.getByLabel("Played with").selectOption({ label: bob.name });
  await expect(cardsOf(ann)).toHaveText([/Ann wins!/]);
  await cardsOf(ann).click();
  await new Review(ann).expectMove(1);
  await page.goBack();
  await expect(cardsOf(ann)).toHaveText([/Ann wins!/]);
  await page.getByRole("combobox", { name: "Game" }).selectOption("zombies");
  await expect(page.getByText("None of your games fits these filters.")).toBeVisible();
  await page.getByLabel("Played with").selectOption("");
  await expect(cardsOf(ann)).toHaveCount(12);
  await expect(page.getByRole("navigation", { name: "Pages" })).toHaveCount(0);
});

test("a broken record is refused with its place, and one that is gzipped can be dropped", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  const { page } = ann;
  const record = shortGame("classic");
  ann.expectRefusals();
  await page.goto("./#/history");

  const broken = {
    ...record,
    moves: [...record.moves.slice(0, 4), { seat: 0, type: "roll" }, ...record.moves.slice(5)],
  };
  await offerFile(ann, Buffer.from(JSON.stringify(broken)), "broken.json");
  await expect(page.getByRole("alert")).toContainText(/broken\.json: move 5 is illegal/);
  await offerFile(ann, Buffer.from("turn,seat,name\r\n0,0,Ann\r\n"), "game.csv");
  await expect(page.getByRole("alert")).toContainText("game.csv: This is not a game record.");
  await offerFile(ann, Buffer.alloc(8 * 2 ** 20 + 1), "film.mp4");
  await expect(page.getByRole("alert")).toHaveText("film.mp4: A record may be 8 MiB at most.");
  await page.reload();
  await expect(page.getByText("Nothing here yet")).toBeVisible();

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(bytes)], "game.json.gz"));
      return transfer;
    },
    [...gzipSync(JSON.stringify(record))],
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await new Review(ann).expectMove(20);
});

test("an upload is kept once, and deleting it shows in the other tabs", async ({ person }) => {
  const ann = await person("Ann", PHONE);
  const record = shortGame("classic");
  await upload(ann, record);
  const link = ann.page.url();
  await upload(ann, record);
  await ann.page.goto("./#/history");
  await expect(cardsOf(ann)).toHaveCount(1);

  const [list, game] = [await person("Ann", ann), await person("Ann", ann)];
  game.expectRefusals();
  await list.page.goto("./#/history");
  await expect(cardsOf(list)).toHaveCount(1);
  await game.page.goto(`${link.replace(/(#\/game\/\w+).*/, "$1")}/5?seat=7`);
  await new Review(game).expectMove(5);
  await expect(game.page.getByLabel("Point of view")).toHaveValue("");

  await ann.button("Delete this upload").tap();
  await expectAccessible(ann.page);
  await ann.button("Delete").tap();
  for (const { page } of [ann, list]) await expect(page.getByText("Nothing here yet")).toBeVisible();
  await expect(game.page.getByRole("alert")).toContainText("There is no room with that code");
});

test("a link to no game says so, in the reader's language, and leads home", async ({ person }) => {
  const jan = await person("Jan", GERMAN);
  jan.expectRefusals();
  await jan.page.goto("./#/game/NOSUCH/4");
  await expect(jan.page.getByRole("alert")).toContainText("mit diesem Code");
  await expect(jan.button("Noch einmal versuchen")).toBeVisible();
  await jan.page.getByRole("link").click();
  await expect(jan.page).toHaveURL(/#\/$/);
});

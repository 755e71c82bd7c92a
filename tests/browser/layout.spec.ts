import { expect, test } from "./support/fixtures";
import { expectTidyAtEverySize, SIZES } from "./support/layout";
import { hoard, playUntil } from "./support/strategy";

for (const seats of [4, 6]) {
  test(`a table of ${seats} fits every screen, with an offer open and in German too`, async ({ person }) => {
    const ann = await person("Annabel Featherstone");
    await ann.startWith([], { seats });
    await expectTidyAtEverySize(ann.page);

    const mayOffer = () => ann.may("end_turn") && ann.may("offer_trade") && Object.keys(ann.hand).length > 0;
    await playUntil([ann], hoard, mayOffer);
    const [give = ""] = Object.keys(ann.hand);
    await ann.play({ type: "offer_trade", give: { [give]: 1 }, get: { [give === "ore" ? "wool" : "ore"]: 2 } });
    await expectTidyAtEverySize(ann.page);

    await ann.pickFromMenu("Settings");
    await ann.page.getByLabel("Language").selectOption("Deutsch");
    await expect(ann.button("Zurückziehen")).toBeVisible();
    await expectTidyAtEverySize(ann.page);
  });
}

test("home and lobby never scroll sideways", async ({ person }) => {
  const ann = await person("Ann");
  const fitsEverywhere = async () => {
    for (const size of SIZES) {
      await ann.page.setViewportSize(size);
      expect(await ann.page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    }
  };
  await ann.page.goto("./");
  await expect(ann.page.getByRole("heading", { name: "Pick a game" })).toBeVisible();
  await fitsEverywhere();
  await ann.host({ seats: 6 });
  await ann.addBots(2);
  await fitsEverywhere();
});

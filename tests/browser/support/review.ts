/** Past games: records to upload, and the page that reviews them. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, type Locator } from "@playwright/test";
import type { Move } from "../../../web-client/src/protocol/generated";
import type { Player } from "./player";
import { PROGRAM } from "./server";

export interface GameRecord {
  players: { name: string }[];
  moves: (Move & { seat: number; chance?: unknown[] })[];
}

/** Simulates one game between bots. `flags` are those of `hexhold simulate`. */
export function simulated(...flags: string[]): GameRecord {
  const folder = mkdtempSync(join(tmpdir(), "hexhold-record-"));
  try {
    execFileSync(PROGRAM, ["simulate", "--games", "1", "--records", folder, ...flags]);
    return JSON.parse(readFileSync(join(folder, readdirSync(folder)[0] ?? ""), "utf8"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function firstMoves(record: GameRecord, count: number): GameRecord {
  return { ...record, moves: record.moves.slice(0, count) };
}

/** Picks a file on the history page. */
export async function offerFile({ page }: Player, buffer: Buffer, name = "game.json") {
  const chooser = page.waitForEvent("filechooser");
  await page.locator(".upload").getByRole("button").click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer });
}

/** Uploads a record, which opens it. */
export async function upload(player: Player, record: GameRecord): Promise<Review> {
  await player.page.goto("./#/history");
  await offerFile(player, Buffer.from(JSON.stringify(record)));
  const review = new Review(player);
  await review.expectMove(record.moves.length);
  return review;
}

/** A game's page. */
export class Review {
  readonly slider: Locator;
  readonly pieces: Locator;

  constructor(private readonly player: Player) {
    this.slider = player.page.getByRole("slider");
    this.pieces = player.page.locator(".board .piece:not(.advice-mark *)");
  }

  section(name: string): Locator {
    return this.player.page.getByRole("region", { name, exact: true });
  }

  /** The cards that a seat is shown to hold. */
  hand(seat: number): Locator {
    return this.player.page.locator(".player").nth(seat).locator(".player-hand");
  }

  async expectMove(move: number) {
    await expect(this.player.page.locator(".review")).toHaveAttribute("data-seq", `${move}`);
  }

  async move(): Promise<number> {
    return Number(await this.slider.inputValue());
  }

  async goTo(move: number) {
    await this.slider.fill(`${move}`);
    await this.expectMove(move);
  }

  async openMenu(): Promise<Locator> {
    await this.player.button("Share and more").click();
    return this.player.page.getByRole("dialog");
  }
}

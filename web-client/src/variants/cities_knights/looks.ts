import type { GoodLook, Look } from "../../table/model/types";
import { Cloth, Coin, Paper } from "./art/goods";
import { Crown, Flask, Scales, TRACK_COLORS } from "./art/tracks";
import { words } from "./wording";

export const goods = {
  paper: { name: words.goods.paper, color: "#5cc9ae", art: Paper, neverFree: true },
  cloth: { name: words.goods.cloth, color: "#f7b3cf", art: Cloth, neverFree: true },
  coin: { name: words.goods.coin, color: "#79adf0", art: Coin, neverFree: true },
} satisfies Record<string, GoodLook>;

export const tracks = {
  science: { name: words.tracks.science, color: TRACK_COLORS.science, art: Flask },
  trade: { name: words.tracks.trade, color: TRACK_COLORS.trade, art: Scales },
  politics: { name: words.tracks.politics, color: TRACK_COLORS.politics, art: Crown },
} satisfies Record<string, Look & { color: string }>;

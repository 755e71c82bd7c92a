/** How each progress card is played, and how the moves that follow from one are made. */
import { Die } from "../../../art/Die";
import { ResourceCards } from "../../../art/goods";
import type { Table, Variant } from "../../../table/model/types";
import { who } from "../../../table/text/phrases";
import { moves as classic, PiecePreview } from "../../classic/moves";
import { words as classicWords } from "../../classic/wording";
import { tracks } from "../looks";
import { holdingsOf } from "../realm";
import { AlchemistForm } from "./forms/AlchemistForm";
import { CraneForm } from "./forms/CraneForm";
import { HarborAnswerForm, HarborOfferForm, namingForm } from "./forms/GoodForms";
import { GiveForm, TakeForm } from "./forms/HandForms";
import { DiscardForm, DrawForm, SpyForm } from "./forms/ProgressForms";
import { DiplomatForm, InventorForm, SmithForm } from "./forms/SpotForms";
import { backs, cards, type ProgressCard } from "./looks";
import { MerchantPreview, NewKnightPreview, RemovalPreview, WallPreview } from "./marks";
import { edgesOfDiplomat, gather, inAnyOrder, inOrder } from "./tapping";
import { WithCards, WithKnights } from "./Victims";
import { words } from "./wording";

const { begun } = words;

/** A card is played from the hand, so it has no button. One with a `prompt` asks for more once it is begun. */
function played(card: ProgressCard, prompt?: string) {
  return { name: classicWords.play(cards[card].name), button: "none", prompt: () => prompt } as const;
}

const atSpot = (card: ProgressCard, prompt: string, label: string) => ({
  ...played(card, prompt),
  armed: true,
  label: () => label,
});
const atSpots = (card: ProgressCard, prompt: string) => ({ ...played(card, prompt), armed: true, gather });
const atPlayer = (card: ProgressCard, prompt: string) => ({
  ...played(card, prompt),
  asks: true,
  target: ({ victim }: { victim: number }) => victim,
  help: cards[card].help,
});
const answer = { button: "main", urgent: true } as const;

/** All can see which decks a player's cards are from, but not whether one is an Alchemist. */
export function holdsScience(table: Table): boolean {
  return holdingsOf(table.seat, table)?.tracks.some(({ track, cards }) => track === "science" && cards > 0) ?? false;
}

export const moves: Variant["moves"] = {
  play_alchemist: {
    ...played("alchemist", begun.alchemist),
    Form: AlchemistForm,
    label: ({ dice: [red = 0, yellow = 0] }) => (
      <>
        <Die value={red} red /> <Die value={yellow} yellow />
      </>
    ),
    holdsRoll: holdsScience,
  },
  play_crane: {
    ...played("crane", begun.crane),
    armed: true,
    Form: CraneForm,
    label: ({ track }) => tracks[track].name,
    place: ({ corner }) => corner,
    gather: (_move, draft, _table, city) => ({ ...draft, places: [city] }),
  },
  play_engineer: { ...atSpot("engineer", begun.engineer, words.wallHere), Preview: WallPreview },
  play_inventor: {
    ...atSpots("inventor", begun.inventor),
    Form: InventorForm,
    places: ({ hexes }, tapped) => inAnyOrder(hexes, tapped),
  },
  play_irrigation: played("irrigation"),
  play_medicine: {
    ...atSpot("medicine", begun.medicine, words.cityHere),
    Preview: ({ move }) => <PiecePreview kind="city" place={move.corner} />,
  },
  play_mining: played("mining"),
  play_smith: {
    ...atSpots("smith", begun.smith),
    Form: SmithForm,
    places: ({ corners }, tapped) => inOrder(corners, tapped),
  },

  play_commercial_harbor: played("commercial_harbor"),
  offer_harbor: {
    name: words.harbor,
    art: cards.commercial_harbor.art,
    urgent: true,
    prompt: () => begun.harbor,
    Form: HarborOfferForm,
    target: ({ to }) => to,
    lacks: ({ resource }, { good }) => resource !== good && words.pickFirst,
  },
  answer_harbor: { ...answer, name: words.answerHarbor, art: cards.commercial_harbor.art, Form: HarborAnswerForm },
  play_master_merchant: { ...atPlayer("master_merchant", begun.masterMerchant), label: ({ victim }) => who(victim) },
  take_cards: { ...answer, name: words.takeCards, art: ResourceCards, Form: TakeForm },
  play_merchant: { ...atSpot("merchant", begun.merchant, words.merchantHere), Preview: MerchantPreview },
  play_merchant_fleet: { ...played("merchant_fleet", begun.fleet), Form: namingForm("merchant_fleet", words.fleetFor) },
  play_resource_monopoly: {
    ...played("resource_monopoly", begun.resourceMonopoly),
    Form: namingForm("resource_monopoly", words.takeThis),
  },
  play_trade_monopoly: {
    ...played("trade_monopoly", begun.tradeMonopoly),
    Form: namingForm("trade_monopoly", words.takeThis),
  },

  play_bishop: { ...atSpot("bishop", begun.bishop, words.robberHere), Preview: classic.move_robber.Preview },
  play_deserter: { ...atPlayer("deserter", begun.deserter), label: ({ victim }) => <WithKnights seat={victim} /> },
  desert_knight: { name: words.desert, label: () => words.desertThis, Preview: RemovalPreview },
  place_knight: {
    name: words.placeKnight,
    button: "main",
    lookNow: () => ({ name: words.noKnight, art: cards.deserter.art }),
    help: words.mayDecline,
    label: ({ corner }) => (corner ? words.knightHere : words.placeNoKnight),
    Preview: NewKnightPreview,
  },
  play_diplomat: {
    ...atSpots("diplomat", begun.diplomat),
    prompt: ({ legal }, { places = [] }) => {
      if (places.length === 0) return begun.diplomat;
      const mayReplace = legal.some((move) => move.type === "play_diplomat" && move.edge === places[0] && move.to);
      return mayReplace && places.length === 1 ? begun.replacement : begun.confirmDiplomat;
    },
    Form: DiplomatForm,
    places: (move, tapped) => inOrder(edgesOfDiplomat(move), tapped),
  },
  play_intrigue: { ...atSpot("intrigue", begun.intrigue, words.driveAway), Preview: RemovalPreview },
  play_saboteur: played("saboteur"),
  play_spy: { ...atPlayer("spy", begun.spy), label: ({ victim }) => <WithCards seat={victim} /> },
  take_progress: { ...answer, name: words.takeProgress, art: cards.spy.art, Form: SpyForm },
  play_warlord: played("warlord"),
  play_wedding: played("wedding"),
  give_cards: { ...answer, name: words.giveCards, art: cards.wedding.art, Form: GiveForm },

  draw_progress: { ...answer, name: words.draw, art: backs.trade.art, Form: DrawForm },
  discard_progress: {
    name: words.discard,
    art: backs.politics.art,
    button: "main",
    // On their own turn a player may rather play a card, so then the form waits for a tap.
    urgent: ({ view }) => view.step?.type === "discarding_progress",
    prompt: () => begun.discard,
    Form: DiscardForm,
  },
};

import { type Part, say } from "../say";

export const en = {
  list: "Offers",
  offerBy: (name: string) => `Offer by ${name}`,
  youOffer: "You offer",
  offers: (who: Part) => say`${who} offers`,
  offersYou: (who: Part) => say`${who} offers`,
  counters: (who: Part) => say`${who} counters`,
  terms: (give: Part, get: Part) => say`${give} for ${get}`,
  termsForYou: (give: Part, get: Part) => say`${give} for your ${get}`,
  forAnything: (give: Part) => say`${give} for the best offer`,
  whatDoYouOffer: (give: Part) => say`${give} What do you offer?`,
  gainAndLoss: (gain: string, loss: string) => `Get ${gain || "an offer"}, give ${loss || "what you like"}`,
  answer: {
    accepted: "accepted",
    countered: "made a counter-offer",
    declined: "declined",
    thinking: "has not answered",
  },

  accept: "Accept",
  counter: "Counter",
  decline: "Decline",
  withdraw: "Withdraw",
  open: "Open",
  tradeWith: (name: string) => `Trade with ${name}`,
  among: (action: string, position: number, maker: string) => `${action}: offer ${position}, by ${maker}`,
  cannotAccept: "You don’t have the cards that this offer asks for.",
  refuseAll: (name: string) => `Refuse all offers from ${name}`,
  nowRefusing: (name: string) => `You now refuse all offers from ${name}. Change that under Offers in the menu.`,
  offersFrom: (who: Part) => say`Offers from ${who}`,

  show: (count: number) => (count === 1 ? "Show the offer" : `Show ${count} offers`),
  justChanged: "The offers have just changed, so that tap was ignored. Do it again if you meant it.",
  hide: "Hide the offers",
  backToAll: (count: number) => `All ${count} offers`,
};

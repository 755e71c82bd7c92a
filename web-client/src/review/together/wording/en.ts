import { type Part, say } from "../../../wording/say";

export const en = {
  joining: "Joining…",
  youLead: "You lead",
  leads: (who: Part) => say`${who} leads`,
  following: (who: Part) => say`Following ${who}`,
  backTo: (who: Part) => say`Back to ${who}`,
  isOffline: (who: Part) => say`${who} is offline`,
  joinReview: "Join the review",
  alone: "Nobody else is here yet",
  followers: (following: number, away: number) => `${following} following${away > 0 ? `, ${away} stepped away` : ""}`,
  present: (people: number) => `${people} people are here`,
  steppedAway: "You stepped away",

  people: "Who is here",
  roles: { leads: "leads", offline: "offline", follows: "follows", away: "stepped away" },
  takeLead: "Take the lead",
  handOver: "Hand over",
  handOverTo: (name: string) => `Hand over to ${name}`,
  nowYouLead: "You lead now. The others see what you show.",
  nowLeads: (name: string) => `${name} leads now.`,
  leave: "Review alone",
  toResults: "Back to the results",
  invite: "Link to this review",
  inviteHelp: "Whoever opens it joins you here.",
};

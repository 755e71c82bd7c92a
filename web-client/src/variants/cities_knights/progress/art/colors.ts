/** The paints that the cards' pictures share. */
export const GOLD = "#f9c93c";
export const WOOD = "#b97a42";
export const DARK_WOOD = "#96592e";
export const STEEL = "#dbe2ec";
export const STONE = "#a3afc2";
export const PAPER = "#fff8e8";
export const RED = "#dc3f30";
export const WATER = "#4fb3e8";
export const PURPLE = "#8a5cc7";
export const SKIN = "#f6cfa4";

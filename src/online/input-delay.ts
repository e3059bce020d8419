/** The most frames of input delay that a player can choose. The netcode itself allows far more. */
export const LONGEST_DELAY_CHOICE = 8;

export type Delay = number | "auto";

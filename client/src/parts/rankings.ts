/** The leaderboards and the ladders, as players know them. */

export const BOARDS = [
  "timed-small",
  "timed-medium",
  "timed-large",
  "daily",
  "duel",
  "race",
] as const;

const LINKS_A_STEP = 4;
const HOTTEST = 3;

/** From 0 to 3. A combo looks and sounds grander at each step. */
export function heatOf(combo: number): number {
  return Math.min(Math.floor(combo / LINKS_A_STEP), HOTTEST);
}

/** Whether this link is every fourth of its combo. */
export function isMilestone(combo: number): boolean {
  return combo > 0 && combo % LINKS_A_STEP === 0;
}

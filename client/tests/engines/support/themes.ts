import type { Driver } from "../drivers/driver.ts";
import { findFaults, type Look, lookAtTiles } from "./faces.ts";
import { expect } from "./fixtures.ts";
import { press } from "./page.ts";

const FACES_IN_A_THEME = 36;

/**
 * Expects every face of `theme` to be on the board, drawn well, and unlike the `earlier` theme's.
 * Nothing tells when a background picture has been painted, so a bad look is taken again.
 */
export async function expectFaces(driver: Driver, theme: string, earlier: Look[] = []) {
  let looks: Look[] = [];
  const faults = async () => {
    looks = await lookAtTiles(driver, theme);
    return findFaults([...earlier, ...looks]);
  };
  await expect.poll(faults, { message: `the faces of ${theme}` }).toEqual([]);
  expect(new Set(looks.map(({ face }) => face)).size).toBe(FACES_IN_A_THEME);
  return looks;
}

/** Ends in the theme that it began in, where a picture that goes bad only later is seen. */
export async function expectFacesInEveryTheme(driver: Driver): Promise<void> {
  let looks = await expectFaces(driver, "Pets");
  for (const theme of ["Fruit", "Crystal", "Mahjong", "Numbers", "Pets"]) {
    await chooseTheme(driver, theme);
    looks = await expectFaces(driver, theme, looks);
  }
}

export async function chooseTheme(driver: Driver, theme: string): Promise<void> {
  for (const name of ["Settings", theme, "Close"]) await press(driver, name);
}

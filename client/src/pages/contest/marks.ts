/** Small signs that the phone and the big screen share. */

import type { Attendance, Contestant, ContestInfo, ContestStanding } from "../../api/types.ts";
import { type Child, h } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { playerName } from "../../parts/names.ts";
import { avatar } from "../../ui/avatar.ts";
import { icon } from "../../ui/icons.ts";

const COLOURS = 6;
const MEDALS = 3;
/** From this many wins in a row, the server doubles points. */
const HOT_STREAK = 2;

/** For `data-seat`. A player keeps their colour all through a contest. */
export function colourOf({ number }: Contestant): number {
  return (number - 1) % COLOURS;
}

export function portraitOf(player: Contestant): HTMLElement {
  const element = avatar(player);
  element.dataset.seat = String(colourOf(player));
  return element;
}

/** For the organiser, who also sees the names that they have hidden from others. */
export function realName(player: Contestant): string {
  return playerName({ ...player, hidden: false });
}

export function codeTiles(code: string): HTMLElement {
  const letters = [...code].map((letter, index) => h("b", { "data-seat": index }, letter));
  const label = t("contest-code-is", { code });
  return h(
    "div",
    { class: "contest-code", role: "img", "aria-label": label, translate: "no" },
    ...letters,
  );
}

export function isOnPodium({ place, points }: ContestStanding): boolean {
  return points > 0 && place <= MEDALS;
}

/** The first three are medals. */
export function placeMark(place: number): HTMLElement {
  return h("span", { class: "contest-place number", "data-place": place }, place);
}

/** How many places the last round moved a player. */
export function trendMark({ place, previous_place }: ContestStanding): Child {
  const rise = (previous_place ?? place) - place;
  if (rise === 0) return undefined;
  const [look, words] =
    rise > 0
      ? ["up", t("contest-up", { places: rise })]
      : ["down", t("contest-down", { places: -rise })];
  const props = { class: `contest-trend number ${look}`, role: "img", "aria-label": words };
  return h("span", props, Math.abs(rise));
}

export function isOnStreak({ streak }: ContestStanding): boolean {
  return streak >= HOT_STREAK;
}

export function streakMark(standing: ContestStanding): Child {
  const props = { class: "contest-streak", role: "img", "aria-label": t("contest-doubled") };
  return isOnStreak(standing) && h("span", props, icon("flame", { solid: true }));
}

export function absenceBadge(attendance: Attendance): Child {
  const isHere = attendance === "in" || attendance === "outside";
  return !isHere && h("span", { class: "badge" }, t(`absence-${attendance}`));
}

export function ruleOf({ format }: Pick<ContestInfo, "format">): string {
  return t(format === "homework" ? "homework-rule" : `contest-${format}-rule`);
}

/** `3 rounds`, or `Arena · 20 min`. */
export function formatOf({ format, rounds, duration_ms }: ContestInfo): string {
  if (format === "homework") return t("homework");
  if (rounds !== null) return t("contest-rounds", { rounds });
  return `${t("contest-arena")} · ${t("contest-minutes", { minutes: Math.ceil((duration_ms ?? 0) / 60_000) })}`;
}

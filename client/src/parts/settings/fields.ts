/** The fields of the settings form that are more than a switch. */

import type { Gravity, Mode } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { formatClock } from "../../base/format.ts";
import { t } from "../../base/i18n.ts";
import { write } from "../../base/render.ts";
import { GRAVITIES, gravityName } from "../../board/gravity.ts";
import { field, segmented } from "../../ui/controls.ts";

export const SEATS = [2, 3, 4, 5, 6];
const TIME_LIMITS_MS = [1, 2, 3, 5, 10, 15].map((minutes) => minutes * 60_000);

export function modeField(
  options: Mode[],
  value: Mode,
  onChange: (mode: Mode) => void,
): HTMLElement {
  return segmented({
    legend: t("settings-mode"),
    options,
    value,
    label: (mode) => t(`mode-name-${mode}`),
    onChange,
  });
}

export function seatsField(
  fewest: number,
  value: number,
  onChange: (seats: number) => void,
): HTMLElement {
  const options = SEATS.filter((count) => count >= fewest);
  return segmented({ legend: t("settings-seats"), options, value, label: String, onChange });
}

export function teamsField(value: number, onChange: (teams?: number) => void): HTMLElement {
  return segmented({
    legend: t("settings-teams"),
    options: [0, 2, 3],
    value,
    label: (teams) => (teams ? t("settings-team-count", { count: teams }) : t("settings-no-teams")),
    onChange: (teams) => onChange(teams || undefined),
  });
}

export function gravityField(value: Gravity, onChange: (gravity: Gravity) => void) {
  const options = GRAVITIES.map((gravity) => h("option", { value: gravity }));
  const select = h("select", { class: "input", value }, ...options);
  select.onchange = () => onChange(select.value as Gravity);
  return {
    element: field(t("settings-gravity"), select),
    /** A board that is shown turned turns its gravity too. */
    nameAsSeen(transposed: boolean) {
      for (const option of options) write(option, gravityName(option.value as Gravity, transposed));
    },
  };
}

export function timeField(
  initial: number | undefined,
  onChange: (ms?: number) => void,
): HTMLElement {
  const limits = [...new Set([0, initial ?? 0, ...TIME_LIMITS_MS])].sort((a, b) => a - b);
  const select = h(
    "select",
    { class: "input", value: String(initial ?? 0) },
    ...limits.map(
      (ms) => new Option(ms ? formatClock(ms) : t("settings-standard-time"), String(ms)),
    ),
  );
  select.onchange = () => onChange(Number(select.value) || undefined);
  return field(t("settings-time"), select);
}

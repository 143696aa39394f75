import type { Health } from "../../api/types.ts";
import { h } from "../../base/dom.ts";
import { locale, t } from "../../base/i18n.ts";
import { render } from "../../base/render.ts";

const MINUTE_MS = 60_000;
const LOW_DISK_BYTES = 1e9;

export function healthCard() {
  const list = h("dl", { class: "console-health" });
  return {
    element: h("section", { class: "card stack" }, h("h2", {}, t("console-health")), list),
    draw: (health: Health) =>
      render(list, readingsOf(health), (readings) =>
        readings.flatMap(([name, value, isBad]) => [
          h("dt", { class: "muted" }, name),
          h("dd", { class: isBad ? "error" : undefined }, value),
        ]),
      ),
  };
}

type Reading = [name: string, value: string, isBad?: boolean];

function readingsOf({ saving, nats_connected, free_bytes, ...health }: Health): Reading[] {
  const readings: (Reading | false)[] = [
    [t("console-saving"), saving ? t("console-well") : t("console-failing"), !saving],
    nats_connected !== null && [t("console-nodes"), `${health.nodes}`],
    nats_connected !== null && [
      "NATS",
      nats_connected ? t("console-well") : t("console-failing"),
      !nats_connected,
    ],
    [t("console-database"), bytes(health.database_bytes)],
    free_bytes !== null && [t("console-free-disk"), bytes(free_bytes), free_bytes < LOW_DISK_BYTES],
    [t("console-uptime"), duration(health.uptime_ms / MINUTE_MS)],
    [t("console-version"), health.version],
  ];
  return readings.filter((reading) => reading !== false);
}

function bytes(count: number): string {
  return count < 1e9 ? amount(count / 1e6, "megabyte", 1) : amount(count / 1e9, "gigabyte", 1);
}

function duration(minutes: number): string {
  if (minutes < 120) return amount(minutes, "minute");
  return minutes < 48 * 60 ? amount(minutes / 60, "hour") : amount(minutes / 60 / 24, "day");
}

function amount(value: number, unit: string, maximumFractionDigits = 0): string {
  return value.toLocaleString(locale(), { style: "unit", unit, maximumFractionDigits });
}

import { locale, numberFormat } from "./i18n.ts";

/** A running clock, `1:05`. It rounds up, so that a countdown shows 0:00 only when it is over. */
export function formatClock(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${twoDigits(seconds % 60)}`;
}

/** Time that has passed, `1:05`. It rounds down, as a result does. */
export function formatElapsed(ms: number): string {
  return formatClock(ms - (ms % 1000));
}

/** The seconds between two results, as their times on screen differ: `0.99`. */
export function formatGap(oneMs: number, otherMs: number): string {
  const seconds = Math.abs(Math.floor(oneMs / 10) - Math.floor(otherMs / 10)) / 100;
  return seconds.toLocaleString(locale(), { minimumFractionDigits: 2 });
}

/** As `formatClock`, with hours: an arena can be long, and far off. */
export function longClock(ms: number): string {
  const HOUR_MS = 3_600_000;
  const whole = Math.ceil(ms / 1000) * 1000;
  if (whole < HOUR_MS) return formatClock(whole);
  return `${Math.floor(whole / HOUR_MS)}:${formatClock(whole % HOUR_MS).padStart(5, "0")}`;
}

/** A result, to the hundredth of a second: `1:05.32`. */
export function formatTime(ms: number): string {
  const decimalMark = formatNumber(0.5).charAt(1);
  return formatElapsed(ms) + decimalMark + twoDigits(Math.floor((ms % 1000) / 10));
}

export function formatNumber(number: number): string {
  return numberFormat().format(number);
}

/** The day of an RFC 3339 instant, in the player's language and time zone. */
export function formatDate(instant: string): string {
  return new Date(instant).toLocaleDateString(locale(), { dateStyle: "medium" });
}

/** The time of an instant that fell today, and otherwise its day. */
export function formatMoment(instant: string): string {
  const date = new Date(instant);
  const isToday = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(
    locale(),
    isToday ? { timeStyle: "short" } : { month: "short", day: "numeric" },
  );
}

/** Keeps a sign or a fraction, such as `+2` or `3 / 5`, in its order on a page that runs from right to left. */
export function leftToRight(figures: string): string {
  return document.dir === "rtl" ? `\u202A${figures}\u202C` : figures;
}

function twoDigits(value: number): string {
  return String(value).padStart(2, "0");
}

import { locale, t } from "../../base/i18n.ts";

/** To a tenth of a second: `12.4 s`. */
export function seconds(ms: number): string {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return t("coach-seconds", { seconds: (ms / 1000).toLocaleString(locale(), tenths) });
}

import { defineText, locale } from "../../base/i18n.ts";

export const t = defineText({
  seconds: { en: (figure: string) => `${figure}\u00a0s`, zh: (figure) => `${figure}\u00a0秒` },
  practice: { en: "Practice", zh: "练习" },
  practise: { en: "Practise your stalls", zh: "练习卡住的局面" },
});

/** To a tenth of a second: `12.4 s`. */
export function seconds(ms: number): string {
  const tenths = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return t.seconds((ms / 1000).toLocaleString(locale(), tenths));
}

/** Which aids a game offers, and what each costs. */

import { t } from "../../../base/i18n.ts";
import type { Session } from "../session.ts";
import { canPause, pauseCostsRank } from "../stepping-away.ts";
import type { Table } from "./table.ts";
import type { Tool } from "./tool.ts";

/** Only to warn the player: the server adds the penalties, and reports what it added. */
const PENALTY_MS = { hints: 10_000, shuffles: 15_000 };

export function togglePause({ intent, send }: Session): void {
  send({ type: intent.paused ? "resume" : "pause" });
}

export function aids(session: Session, table: Table): Tool[] {
  const { settings } = session.room;
  const { traits } = session;
  const command = (type: "shuffle" | "undo" | "check" | "rewind") => ({
    label: t(`aid-${type}`),
    use: () => session.send({ type }),
  });
  const allowance = (aid: "hints" | "shuffles"): Partial<Tool> => {
    const allowed = settings[aid];
    if (allowed === null) return {};
    const partners = () =>
      session.players.filter((seat) => traits.pooled_aids && seat !== session.me);
    return {
      left: () =>
        [session.intent, ...partners()].reduce(
          (left, payer) => left - payer[`${aid}_used`],
          allowed,
        ),
      cost: traits.penalties ? t("aid-cost", { seconds: PENALTY_MS[aid] / 1000 }) : undefined,
    };
  };
  const canUndo = traits.undo && !settings.contest;
  const tools: (Tool | false)[] = [
    settings.hints !== 0 && {
      icon: "hint",
      label: t("aid-hint"),
      key: "H",
      use: () => table.askForHint(),
      ...allowance("hints"),
    },
    settings.shuffles !== 0 && {
      icon: "shuffle",
      key: "S",
      ...command("shuffle"),
      ...allowance("shuffles"),
    },
    canUndo && { icon: "undo", key: "U", ...command("undo") },
    canUndo && { icon: "help", help: t("game-aid-check-help"), ...command("check") },
    canUndo && { icon: "rewind", help: t("game-aid-rewind-help"), ...command("rewind") },
    canPause(session) &&
      traits.clock && {
        icon: "pause",
        label: t("aid-pause"),
        key: "P",
        cost: pauseCostsRank(session) ? t("game-aid-unranked") : undefined,
        use: () => togglePause(session),
      },
  ];
  return tools.filter((tool) => tool !== false);
}

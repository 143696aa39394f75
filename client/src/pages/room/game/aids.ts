/** Which aids a game offers, and what each costs. */

import { defineText } from "../../../base/i18n.ts";
import { aidName } from "../../../parts/aids.ts";
import { penaltyText } from "../../../parts/penalties.ts";
import type { Session } from "../session.ts";
import { canPause } from "../stepping-away.ts";
import type { Table } from "./table.ts";
import type { Tool } from "./tool.ts";

/** Only to warn the player: the server adds the penalties, and reports what it added. */
const PENALTY_MS = { hints: 10_000, shuffles: 15_000 };

const t = defineText({
  checkHelp: { en: "Can it still be cleared without a shuffle?", zh: "不重排还能消完吗？" },
  rewindHelp: { en: "Back to where it could last be cleared", zh: "退回到最近一个能消完的局面" },
  unranked: { en: "no rank", zh: "不计排名" },
});

export function togglePause({ intent, send }: Session): void {
  send({ type: intent.paused ? "resume" : "pause" });
}

export function aids(session: Session, table: Table): Tool[] {
  const { settings } = session.room;
  const { traits } = session;
  const command = (type: "shuffle" | "undo" | "check" | "rewind") => ({
    label: aidName[type],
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
      cost: traits.penalties ? penaltyText.seconds(PENALTY_MS[aid]) : undefined,
    };
  };
  const tools: (Tool | false)[] = [
    settings.hints !== 0 && {
      icon: "hint",
      label: aidName.hint,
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
    traits.undo && { icon: "undo", key: "U", ...command("undo") },
    traits.undo && { icon: "help", help: t.checkHelp, ...command("check") },
    traits.undo && { icon: "rewind", help: t.rewindHelp, ...command("rewind") },
    canPause(session) &&
      traits.clock && {
        icon: "pause",
        label: aidName.pause,
        key: "P",
        cost: session.room.stakes.counts === "ranked" ? t.unranked : undefined,
        use: () => togglePause(session),
      },
  ];
  return tools.filter((tool) => tool !== false);
}

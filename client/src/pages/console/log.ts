import type { ActEntry, ActLog } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { island } from "../../base/dom.ts";
import { locale, t } from "../../base/i18n.ts";
import { show } from "../../base/render.ts";
import { playerName } from "../../parts/names.ts";
import { button } from "../../ui/buttons.ts";
import { complain } from "../../ui/toast.ts";
import type { Desk, Tab } from "./desk.ts";
import { listCard, listRow } from "./list.ts";

export function logTab(desk: Desk): Tab {
  const entries = new Map<number, ActEntry>();
  const list = listCard(t("console-no-acts"), ({ number }: ActEntry) => number, row, false);
  const older = button("plus", t("console-older"), () => read(cursor).catch(complain));
  let cursor: string | null | undefined;

  async function read(from?: string | null): Promise<void> {
    const page = await desk.read<ActLog>(apiAt.acts(from));
    for (const entry of page.entries) entries.set(entry.number, entry);
    if (from === cursor) cursor = page.next_cursor;
    list.draw(
      t("console-log"),
      [...entries.values()].sort((one, other) => other.number - one.number),
    );
    show(older, cursor !== null);
  }

  return { content: [list.element, older], refresh: () => read() };
}

function row({ act, subject, admin, done_at }: ActEntry): HTMLElement {
  // An erased player's new name has left the log too.
  const words = "name" in act ? act.name || playerName(null) : "text" in act && act.text;
  // An invitation may have no label. Any other subject that is missing is a player who was erased.
  const unnamed = act.type === "invite" || act.type === "revoke_invitation" ? "" : playerName(null);
  const what = t(`act-${act.type}`, {
    subject: subject ? island(subject) : unnamed,
    text: island(words || ""),
  });
  const when = new Date(done_at).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return listRow(what, `${admin ? playerName(admin) : t("console-command-line")} · ${when}`);
}

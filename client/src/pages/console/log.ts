import type { Act, ActEntry, ActLog } from "../../api/types.ts";
import { apiAt } from "../../base/addresses.ts";
import { island } from "../../base/dom.ts";
import { defineText, locale } from "../../base/i18n.ts";
import { show } from "../../base/render.ts";
import { playerName } from "../../parts/names.ts";
import { button } from "../../ui/buttons.ts";
import { complain } from "../../ui/toast.ts";
import type { Desk, Tab } from "./desk.ts";
import { listCard, listRow } from "./list.ts";
import { t } from "./text.ts";

/** Each takes what the act was done to, and the act's own words if it has any. */
const actText = defineText<Record<Act["type"], (subject: string, words: string) => string>>({
  rename_player: {
    en: (old, name) => `Renamed ${old} to ${name}`,
    zh: (old, name) => `把“${old}”改名为“${name}”`,
  },
  suspend_player: { en: (name) => `Suspended ${name}`, zh: (name) => `停用了“${name}”` },
  reinstate_player: { en: (name) => `Reinstated ${name}`, zh: (name) => `恢复了“${name}”` },
  remove_player: { en: (name) => `Removed ${name}`, zh: (name) => `删除了账号“${name}”` },
  remove_run: {
    en: (name) => `Removed a run by ${name}`,
    zh: (name) => `删除了“${name}”的一个成绩`,
  },
  clear_run: {
    en: (name) => `Ranked a flagged run by ${name}`,
    zh: (name) => `把“${name}”的可疑成绩计入排名`,
  },
  dismiss_report: {
    en: (name) => `Dismissed a report about ${name}`,
    zh: (name) => `忽略了对“${name}”的举报`,
  },
  close_room: { en: (code) => `Closed room ${code}`, zh: (code) => `关闭了房间 ${code}` },
  remove_contest: {
    en: (name) => `Removed the contest ${name}`,
    zh: (name) => `删除了比赛“${name}”`,
  },
  invite: {
    en: (label) => `Made an invitation ${label}`,
    zh: (label) => `创建了邀请链接 ${label}`,
  },
  revoke_invitation: {
    en: (label) => `Revoked an invitation ${label}`,
    zh: (label) => `作废了邀请链接 ${label}`,
  },
  show_notice: {
    en: (_, text) => `Put up a notice: ${text}`,
    zh: (_, text) => `发布了公告：${text}`,
  },
  clear_notice: { en: () => "Took the notice down", zh: () => "撤下了公告" },
  admin_link: { en: () => "Made a link for a new admin", zh: () => "创建了管理员链接" },
  make_admin: { en: (name) => `Made ${name} an admin`, zh: (name) => `把“${name}”设为管理员` },
  dismiss_admin: {
    en: (name) => `Dismissed ${name} as an admin`,
    zh: (name) => `取消了“${name}”的管理员身份`,
  },
});

export function logTab(desk: Desk): Tab {
  const entries = new Map<number, ActEntry>();
  const list = listCard(t.noActs, ({ number }: ActEntry) => number, row, false);
  const older = button("plus", t.older, () => read(cursor).catch(complain));
  let cursor: string | null | undefined;

  async function read(from?: string | null): Promise<void> {
    const page = await desk.read<ActLog>(apiAt.acts(from));
    for (const entry of page.entries) entries.set(entry.number, entry);
    if (from === cursor) cursor = page.next_cursor;
    list.draw(
      t.log,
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
  const what = actText[act.type](subject ? island(subject) : unnamed, island(words || ""));
  const when = new Date(done_at).toLocaleString(locale(), {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return listRow(what, `${admin ? playerName(admin) : t.commandLine} · ${when}`);
}

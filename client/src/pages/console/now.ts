/** Who is playing, and where. */

import type { ContestSummary, Overview, RoomInfo } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { island } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { phaseText } from "../../parts/contests.ts";
import { playerName } from "../../parts/names.ts";
import { gameTitle } from "../../parts/settings/summary.ts";
import type { Desk, Tab } from "./desk.ts";
import { healthCard } from "./health.ts";
import { listCard, listRow, smallButton, smallLink } from "./list.ts";
import { noticeCard } from "./notice.ts";
import { playerCard } from "./player.ts";

export function nowTab(desk: Desk): Tab {
  const [health, here] = [healthCard(), playerCard(t("console-nobody-here"), desk)];
  const rooms = listCard(
    t("console-no-rooms"),
    ({ code }: RoomInfo) => code,
    (room) => roomRow(room, desk),
  );
  const contests = listCard(
    t("console-no-contests"),
    ({ code }: ContestSummary) => code,
    (contest) => contestRow(contest, desk),
  );
  return {
    content: [here.element, rooms.element, contests.element, noticeCard(desk), health.element],
    async refresh() {
      const overview = await desk.read<Overview>(apiAt.overview);
      // The server lists by last change, which would move rows from under a finger.
      const byCode = (one: { code: string }, other: { code: string }) =>
        one.code.localeCompare(other.code);
      here.draw(t("console-here", { count: overview.total_here }), overview.here);
      rooms.draw(t("console-rooms", { count: overview.total_rooms }), overview.rooms.sort(byCode));
      contests.draw(
        t("console-contests", { count: overview.contests.length }),
        overview.contests.sort(byCode),
      );
      health.draw(overview.health);
    },
  };
}

function roomRow({ code, settings, phase, seats }: RoomInfo, desk: Desk): HTMLElement {
  const names = seats.map(({ player }) => playerName(player)).join(", ");
  const question = {
    title: t("console-close-title", { code }),
    detail: t("console-close-detail"),
    action: t("console-close"),
  };
  return listRow(
    `${gameTitle(settings)} · ${code}`,
    `${t(`console-phase-${phase}`)} · ${names}`,
    smallLink(t("console-watch"), pageAt.roomToWatch(code)),
    smallButton(t("console-close"), () => desk.act({ type: "close_room", code }, question)),
  );
}

function contestRow(contest: ContestSummary, desk: Desk): HTMLElement {
  const { code, name, total, organiser } = contest;
  const question = {
    title: t("console-act-on", { action: t("console-remove"), name: island(name) }),
    detail: t("console-remove-contest-detail"),
    action: t("console-remove"),
  };
  return listRow(
    `${island(name)} · ${code}`,
    [
      phaseText(contest),
      t("contest-summary-players", { count: total }),
      playerName(organiser),
    ].join(" · "),
    smallLink(t("console-watch"), pageAt.bigScreen(code)),
    smallButton(t("console-remove"), () => desk.act({ type: "remove_contest", code }, question)),
  );
}

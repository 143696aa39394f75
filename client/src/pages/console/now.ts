/** Who is playing, and where. */

import type { ContestSummary, Overview, RoomInfo } from "../../api/types.ts";
import { apiAt, pageAt } from "../../base/addresses.ts";
import { island } from "../../base/dom.ts";
import { contestText, phaseText } from "../../parts/contests.ts";
import { playerName } from "../../parts/names.ts";
import { gameTitle } from "../../parts/settings/summary.ts";
import type { Desk, Tab } from "./desk.ts";
import { healthCard } from "./health.ts";
import { listCard, listRow, smallButton, smallLink } from "./list.ts";
import { noticeCard } from "./notice.ts";
import { playerCard } from "./player.ts";
import { phaseName, t } from "./text.ts";

export function nowTab(desk: Desk): Tab {
  const [health, here] = [healthCard(), playerCard(t.nobodyHere, desk)];
  const rooms = listCard(
    t.noRooms,
    ({ code }: RoomInfo) => code,
    (room) => roomRow(room, desk),
  );
  const contests = listCard(
    t.noContests,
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
      here.draw(t.here(overview.total_here), overview.here);
      rooms.draw(t.rooms(overview.total_rooms), overview.rooms.sort(byCode));
      contests.draw(t.contests(overview.contests.length), overview.contests.sort(byCode));
      health.draw(overview.health);
    },
  };
}

function roomRow({ code, settings, phase, seats }: RoomInfo, desk: Desk): HTMLElement {
  const names = seats.map(({ player }) => playerName(player)).join(", ");
  const question = { title: t.closeTitle(code), detail: t.closeDetail, action: t.close };
  return listRow(
    `${gameTitle(settings)} · ${code}`,
    `${phaseName[phase]} · ${names}`,
    smallLink(t.watch, pageAt.roomToWatch(code)),
    smallButton(t.close, () => desk.act({ type: "close_room", code }, question)),
  );
}

function contestRow(contest: ContestSummary, desk: Desk): HTMLElement {
  const { code, name, total, organiser } = contest;
  const question = {
    title: t.actOn(t.remove, island(name)),
    detail: t.removeContestDetail,
    action: t.remove,
  };
  return listRow(
    `${island(name)} · ${code}`,
    [phaseText(contest), contestText.players(total), playerName(organiser)].join(" · "),
    smallLink(t.watch, pageAt.bigScreen(code)),
    smallButton(t.remove, () => desk.act({ type: "remove_contest", code }, question)),
  );
}

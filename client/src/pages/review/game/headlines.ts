/** The three things most worth knowing about a seat's game. */

import type { BlindSpot, SeatReview } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { formatGap, formatTime } from "../../../base/format.ts";
import { paragraph, t } from "../../../base/i18n.ts";
import { render } from "../../../base/render.ts";
import { portrait } from "../../../board/geometry.ts";
import { playerName } from "../../../parts/names.ts";
import { icon } from "../../../ui/icons.ts";
import { percent } from "../blind-spots.ts";
import { asSeen } from "../kinds.ts";
import { seconds } from "../text.ts";
import { type Finding, noJam, noStall, ofJam, ofStall } from "./findings.ts";
import { findingRow } from "./moments.ts";
import { everyStall, type Study } from "./study.ts";

export function headlines(study: Study, seat: SeatReview, signal: AbortSignal): HTMLElement {
  const item = (finding: Finding) => findingRow(finding, icon(finding.icon), "card");
  const list = h("ul", { class: "columns review-headlines" });
  const draw = () => render(list, byImportance(study, seat).slice(0, 3), (top) => top.map(item));
  // A side of the board is named as the screen shows it.
  portrait.addEventListener("change", draw, { signal });
  draw();
  return list;
}

function byImportance(study: Study, seat: SeatReview): Finding[] {
  const [stall] = everyStall(seat);
  const stalled = stall && ofStall(study, seat, stall);
  if (seat.links.length === 0) return stalled ? [stalled] : [];
  const [jam, otherJam] = [seat.jams.find(({ found }) => found), seat.jams[0]];
  const spot = seat.seat === study.ownSeat ? study.blindSpots?.spots[0] : undefined;
  const findings = [
    jam && ofJam(study, seat, jam),
    stalled,
    spot && ofBlindSpot(spot),
    againstOtherGame(study),
    pace(study, seat),
    !stall && noStall(),
    !jam && (otherJam ? ofJam(study, seat, otherJam) : noJam()),
  ];
  return findings.flatMap((finding) => finding || []);
}

function ofBlindSpot({ kind, open_share, taken_share }: BlindSpot): Finding {
  const detail = t("review-blind-spot-detail", {
    open: percent(open_share),
    taken: percent(taken_share),
  });
  return { icon: "target", title: t(`review-blind-spot-in-${asSeen(kind)}`), detail };
}

function againstOtherGame({ game, other }: Study): Finding | undefined {
  const timeOf = ({ standings }: typeof game) => standings.find(({ cleared }) => cleared)?.time_ms;
  const [own, theirs] = [timeOf(game), other && timeOf(other.game)];
  if (!other || !own || !theirs) return undefined;
  // A run that does not count is no new best, however fast it was.
  const isPractice = game.standings.some(
    ({ unranked_reason: why }) => why && why !== "custom_settings",
  );
  if (isPractice && !other.isGhost && own < theirs) return undefined;
  const gap = t("review-gap", { seconds: formatGap(own, theirs) });
  const ahead = other.isGhost ? "review-beat-ghost" : "review-beat-best";
  const behind = other.isGhost ? "review-behind-ghost" : "review-behind-best";
  return {
    icon: own < theirs ? "trophy" : "ghost",
    title: t(own < theirs ? ahead : behind, { gap }),
    detail: t("review-against", { own: formatTime(own), other: formatTime(theirs) }),
  };
}

function pace({ game, seats }: Study, own: SeatReview): Finding {
  const { usual_wait_ms, stalls } = own;
  const others = seats.filter((seat) => seat !== own && seat.links.length > 0);
  const [quickest] = others.sort((a, b) => a.usual_wait_ms - b.usual_wait_ms);
  const rival = game.standings.find(({ seat }) => seat === quickest?.seat);
  const lostMs = stalls.reduce((sum, { wait_ms }) => sum + Math.max(0, wait_ms - usual_wait_ms), 0);
  const sentences = [
    rival &&
      quickest &&
      t("review-rival-pace", {
        name: playerName(rival.player),
        wait: seconds(quickest.usual_wait_ms),
      }),
    lostMs > 0 && t("review-stalls-cost", { stalls: stalls.length, lost: seconds(lostMs) }),
  ];
  const detail = paragraph(sentences) || t("review-links-in-all", { links: own.links.length });
  return { icon: "bolt", title: t("review-usual-pace", { wait: seconds(usual_wait_ms) }), detail };
}

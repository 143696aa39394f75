import { facesOf } from "../../../api/fold.ts";
import { failedWith } from "../../../api/http.ts";
import type { SeatReview } from "../../../api/types.ts";
import { pageAt } from "../../../base/addresses.ts";
import { fill } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { goBack, navigate, type Page, setTitle, staysCurrent } from "../../../base/navigation.ts";
import { closedDaily } from "../../../parts/daily/closed.ts";
import { whyNoReplay } from "../../../parts/no-replay.ts";
import { link } from "../../../ui/buttons.ts";
import { emptyState, loadingState, notFoundState } from "../../../ui/states.ts";
import { jamStage } from "../stage/jam.ts";
import { Puzzle } from "../stage/puzzle.ts";
import { seconds } from "../text.ts";
import { overview } from "./overview.ts";
import { addressOf, everyStall, type Study, studyOf } from "./study.ts";

export const reviewPage: Page = async ({ root, params, signal, onStale }) => {
  setTitle(t("review-link"));
  root.append(loadingState());
  try {
    fill(root, whatIsAskedFor(await studyOf(params.id ?? "", signal), signal));
    onStale(staysCurrent);
  } catch (error) {
    if (failedWith(error, "not_found")) fill(root, notFoundState(t("review-missing")));
    else if (failedWith(error, "forbidden") && !error.reason) fill(root, closedDaily());
    else throw error;
  }
};

function whatIsAskedFor(study: Study, signal: AbortSignal): HTMLElement {
  const query = new URLSearchParams(location.search);
  const seatOf = (number: unknown) => study.seats.find(({ seat }) => `${seat}` === `${number}`);
  const seat = seatOf(query.get("seat")) ?? seatOf(study.ownSeat) ?? study.seats[0];
  if (!seat || study.seats.every(({ links }) => links.length === 0)) {
    const action = link("eye", t("review-result"), pageAt.replay(study.game.id), "button");
    return emptyState({
      title: t("review-nothing"),
      detail: whyNoReplay(study.game),
      action,
      level: "h1",
    });
  }
  const parent = addressOf(study, seat);
  const jam = seat.jams.find(({ link }) => `${link}` === query.get("jam"));
  if (jam?.found)
    return jamStage(
      jam.found,
      facesOf(study.game),
      t("review-jammed", { link: jam.link + 1 }),
      parent,
      signal,
    );
  const index = everyStall(seat).findIndex(({ link }) => `${link}` === query.get("stall"));
  return stallStage(study, seat, index, parent, signal) ?? overview(study, seat, signal);
}

function stallStage(
  study: Study,
  seat: SeatReview,
  index: number,
  parent: string,
  signal: AbortSignal,
): HTMLElement | undefined {
  const stalls = everyStall(seat);
  const [stall, next] = [stalls[index], stalls[index + 1]];
  if (!stall) return undefined;
  function onNext(): void {
    if (next) navigate(addressOf(study, seat, { stall: next.link }), { replace: true });
    else goBack(parent);
  }
  const title = `${t("review-stall-of", { stall: index + 1, total: stalls.length })} · ${seconds(stall.wait_ms)}`;
  return new Puzzle(
    { stall, faces: facesOf(study.game), title, isLast: !next, onNext },
    parent,
    signal,
  ).element;
}

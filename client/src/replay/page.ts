import { failedWith } from "../api/http.ts";
import { callAsVisitor } from "../api/identity.ts";
import { openRoom } from "../api/rooms.ts";
import type { Standing, StoredGame } from "../api/types.ts";
import { closedDaily } from "../daily/closed.ts";
import { fill, h } from "../dom.ts";
import { formatDate } from "../format.ts";
import { type Page, setTitle } from "../router.ts";
import { playerName } from "../settings/names.ts";
import { gameTitle, ruleBadges } from "../settings/summary.ts";
import { shareLink } from "../share/link.ts";
import { t as shareText } from "../share/text.ts";
import { standingText, timeOrTilesLeft } from "../standing.ts";
import { avatar } from "../ui/avatar.ts";
import { openDialog } from "../ui/dialog.ts";
import { icon } from "../ui/icons.ts";
import { loadingState, notFoundState } from "../ui/states.ts";
import { t } from "./text.ts";
import { replayViewer } from "./viewer.ts";

export const replayPage: Page = async ({ root, params, signal }) => {
  setTitle(t.title);
  root.append(loadingState());
  try {
    fill(root, replay(await callAsVisitor<StoredGame>(`/games/${params.id}`, { signal }), signal));
  } catch (error) {
    if (failedWith(error, "forbidden")) fill(root, closedDaily());
    else if (failedWith(error, "not_found")) fill(root, notFoundState(t.missing));
    else throw error;
  }
};

function replay(game: StoredGame, signal: AbortSignal): HTMLElement {
  const { id, settings, standings, finished_at } = game;
  const scores = new Map(
    standings.map(({ seat }) => [seat, h("span", { class: "number", title: t.score })]),
  );
  const showScore = (seat: number, score: number) =>
    scores.get(seat)?.replaceChildren(String(score));
  const { stage, controls } = replayViewer(game, showScore, signal);

  const hasPlaces = settings.mode === "duel" || settings.mode === "race";
  const line = (standing: Standing) => {
    const { player, seat, place, out } = standing;
    const name = playerName(player);
    const outcome = out ? standingText[out] : timeOrTilesLeft(standing);
    const result = [hasPlaces && standingText.place(place), outcome].filter(Boolean).join(" · ");
    return h(
      "li",
      { class: "row", "data-seat": seat },
      avatar(player),
      h(
        "div",
        {},
        player && !player.bot
          ? h("a", { href: `/players/${player.id}` }, name)
          : h("strong", {}, name),
        h("small", { class: "muted" }, result),
      ),
      scores.get(seat),
    );
  };

  const isRun = settings.mode === "timed" || settings.mode === "daily";
  const playAgain = () => openRoom({ mode: isRun ? "timed" : "casual", deal_of: id });
  const share = () =>
    openDialog(shareText.share, [shareLink(`${location.origin}/games/${id}`)], signal);
  const about = h(
    "div",
    { class: "card stack replay-about" },
    h(
      "div",
      {},
      h("h1", {}, gameTitle(settings)),
      h("p", { class: "muted" }, `${t.title} · ${formatDate(finished_at)}`),
    ),
    ruleBadges({ ...settings, public: false }),
    h("ul", { class: "stack" }, ...standings.map(line)),
    h(
      "div",
      { class: "stack replay-again" },
      h(
        "button",
        { class: "button gold", onclick: playAgain },
        icon(isRun ? "ghost" : "retry"),
        isRun ? t.ghost : t.sameDeal,
      ),
      h("small", { class: "row center muted" }, t.unranked),
    ),
    h("button", { class: "button", onclick: share }, icon("share"), shareText.share),
  );
  return h("div", { class: "replay" }, stage, controls, about);
}

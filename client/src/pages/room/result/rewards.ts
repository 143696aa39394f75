/** What a solo run earned beyond its result. Each piece is fetched, and left out if that fails. */

import { isMine } from "../../../api/challenges.ts";
import { callAsAnyone, callAsPlayer } from "../../../api/identity.ts";
import { MODES } from "../../../api/modes.ts";
import type {
  ChallengeList,
  DailyStatus,
  LeaderboardPage,
  Settings,
  Standing,
} from "../../../api/types.ts";
import { apiAt, pageAt } from "../../../base/addresses.ts";
import { type Child, fill, h } from "../../../base/dom.ts";
import { formatClock, formatGap } from "../../../base/format.ts";
import { t } from "../../../base/i18n.ts";
import { dailyShare } from "../../../parts/daily/share.ts";
import { hasGhost } from "../../../parts/modes.ts";
import { playerName } from "../../../parts/names.ts";
import { runFigure } from "../../../parts/rankings.ts";
import { fetchRival, recordText } from "../../../parts/rivals/record.ts";
import { whyUnranked } from "../../../parts/stakes.ts";
import { MOST_STARS } from "../../../parts/stars.ts";
import { icon } from "../../../ui/icons.ts";
import { fetchGhost, fetchLevels } from "../lookups.ts";
import type { Session } from "../session.ts";
import type { Award } from "./feats.ts";
import { ownStanding } from "./verdict.ts";

type Reward = (run: Standing, settings: Settings, signal: AbortSignal) => Promise<Child>;

export function rewards(session: Session, award: Award, signal: AbortSignal): HTMLElement {
  const run = ownStanding(session);
  const { settings, game_id } = session.room;
  const element = h("div", { class: "stack result-rewards", "aria-live": "polite" });
  if (!run) return element;
  element.classList.toggle("ranked", run.ranked);
  const isPractice = session.room.stakes.reason === "known_deal";
  const pieces = [
    rank(game_id, award),
    ghostGap,
    rivalry(game_id),
    unranked,
    chapterEnd(award),
    nextStar,
    daily(isPractice),
  ].map((reward) => reward(run, settings, signal).catch(() => undefined));
  Promise.all(pieces).then((children) => fill(element, ...children));
  return element;
}

function rank(game: string | null, award: Award): Reward {
  return async ({ ranked, player }, { date, size, run }, signal) => {
    if (!ranked || !player) return;
    const query = { around: player.id, date, bots: player.declared_bot ? "true" : undefined };
    const board = run ? "classic" : date ? "daily" : `timed-${size}`;
    const { entries, total } = await callAsAnyone<LeaderboardPage>(
      apiAt.leaderboard(board, query),
      {
        signal,
      },
    );
    const best = entries.find((entry) => entry.player.id === player.id);
    if (!best) return;
    if (best.game_id === game && !date) award("best");
    const record =
      best.game_id === game ? t("result-new-best") : t("result-best", { result: runFigure(best) });
    return h(
      "a",
      { class: "result-rank", href: pageAt.leaderboard({ board, ...query }) },
      icon("crown", { solid: true }),
      h(
        "span",
        {},
        h("b", {}, t("result-rank", { rank: best.rank, total })),
        !date && h("small", {}, record),
      ),
      icon("forward"),
    );
  };
}

const unranked: Reward = async (run) => {
  const why = whyUnranked(run);
  return why && h("p", { class: "muted" }, why);
};

const ghostGap: Reward = async ({ time_ms }, settings, signal) => {
  if (time_ms === null || !hasGhost(settings)) return;
  const ghostTime = (await fetchGhost(settings, signal))?.standing.time_ms;
  if (!ghostTime) return;
  const words = t(time_ms < ghostTime ? "result-beat-ghost" : "result-lost-to-ghost", {
    seconds: formatGap(time_ms, ghostTime),
  });
  return h("p", {}, icon("ghost"), " ", h("b", {}, words));
};

/** For the answer to a challenge: the record that it has just changed. A later try changes nothing, and says so. */
function rivalry(game: string | null): Reward {
  return async (_, { deal_of }, signal) => {
    if (!deal_of) return;
    const { challenges } = await callAsPlayer<ChallengeList>(apiAt.myChallenges, { signal });
    const challenge = challenges.find(
      (one) => one.answer && one.run?.game_id === deal_of && !isMine(one),
    );
    const rival = challenge && (await fetchRival(challenge.challenger, signal));
    if (!rival) return;
    const name = playerName(rival.player);
    const [title, detail] =
      challenge.answer?.game_id === game
        ? [recordText(rival.record), t("result-against", { name })]
        : [t("result-only-practice"), t("result-first-try-counts", { name })];
    return h(
      "a",
      { class: "result-rank", href: challenge.url },
      icon("swords"),
      h("span", {}, h("b", {}, title), h("small", {}, detail)),
      icon("forward"),
    );
  };
}

function chapterEnd(award: Award): Reward {
  return async ({ stars }, { level }, signal) => {
    if (!stars || !level) return;
    const levels = await fetchLevels(signal);
    const [chapter, next] = [levels[level - 1]?.chapter, levels[level]?.chapter];
    if (!chapter || chapter === next) return;
    award("chapter");
    const own = levels.filter((info) => info.chapter === chapter);
    const won = own.reduce((sum, info) => sum + info.stars, 0);
    return h(
      "a",
      { class: "result-rank", href: pageAt.levels },
      icon("flag", { solid: true }),
      h(
        "span",
        {},
        h(
          "b",
          {},
          t(`chapter-${chapter}`),
          " · ",
          t("stars-won-of", { won, total: MOST_STARS * own.length }),
        ),
        h(
          "small",
          {},
          next
            ? t("result-next-chapter", { chapter: t(`chapter-${next}`) })
            : t("result-campaign-done"),
        ),
      ),
      icon("forward"),
    );
  };
}

const nextStar: Reward = async ({ stars }, { level, relaxed }, signal) => {
  if (!stars || !level || stars === MOST_STARS) return;
  if (relaxed) return h("p", { class: "muted" }, t("result-more-stars-with-clock"));
  const info = (await fetchLevels(signal))[level - 1];
  if (!info) return;
  const goal = stars === 2 ? info.three_stars_ms : info.two_stars_ms;
  return h("p", { class: "muted" }, t("result-next-star", { time: formatClock(goal) }));
};

/** The day may have turned during the game, so the run itself is what is shared, unless it was practice. */
function daily(isPractice: boolean): Reward {
  return async (run, { mode, date }, signal) => {
    if (!MODES[mode].daily || !date) return;
    const today = await callAsPlayer<DailyStatus>(apiAt.myDaily, { signal });
    return dailyShare(isPractice ? today : { date, game: run, streak: today.streak });
  };
}

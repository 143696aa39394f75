/** What is needed rarely during a game: renaming, starting over, giving up and leaving. */

import { liveChallenge } from "../../../api/challenges.ts";
import type { Challenge } from "../../../api/types.ts";
import { inFull, pageAt } from "../../../base/addresses.ts";
import { h } from "../../../base/dom.ts";
import { defineText } from "../../../base/i18n.ts";
import { navigate } from "../../../base/navigation.ts";
import { canBeReported, chooseNameToReport } from "../../../parts/moderation/report-names.ts";
import { t as moderationText } from "../../../parts/moderation/text.ts";
import { goalOf } from "../../../parts/modes.ts";
import { playerName } from "../../../parts/names.ts";
import { openPreferences, preferencesLabel } from "../../../parts/preferences.ts";
import { renameDialog } from "../../../parts/rename.ts";
import { t as rivalText } from "../../../parts/rivals/text.ts";
import { button, iconButton } from "../../../ui/buttons.ts";
import { copy } from "../../../ui/clipboard.ts";
import { confirmAction, openDialog } from "../../../ui/dialog.ts";
import { type IconName, icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import { shownPlayers } from "../shown-players.ts";
import { canPause, confirmSteppingAway, isClockRunning } from "../stepping-away.ts";
import { t as shared } from "../text.ts";

const t = defineText({
  menu: { en: "Menu", zh: "菜单" },
  running: { en: "The clock is still running.", zh: "计时仍在继续。" },
  afterGame: { en: "(answer after this game)", zh: "（本局结束后可以回应）" },
  rename: { en: "Change my name", zh: "修改昵称" },
  invite: { en: "Copy a link to watch", zh: "复制观战链接" },
  restart: { en: "Start over", zh: "重新开始" },
  restartDetail: { en: "This game will end unfinished.", zh: "当前这局将就此结束。" },
  resign: { en: "Give up", zh: "认输" },
  resignDetail: { en: "You can’t come back into this game.", zh: "认输后不能再回到本局。" },
  later: { en: "Finish later", zh: "稍后再玩" },
  laterDetail: {
    en: "The game will wait for you, but a paused run isn’t ranked.",
    zh: "本局会为你保留，但暂停过的成绩不计排名。",
  },
  leave: { en: "Leave the room", zh: "离开房间" },
  leaveDetail: { en: "Leaving now counts as giving up.", zh: "现在离开等同于认输。" },
});

export function menuButton(session: Session, signal: AbortSignal): HTMLElement {
  return iconButton("menu", t.menu, () => openMenu(session, signal));
}

function openMenu(session: Session, signal: AbortSignal): void {
  const { room, me, isIn, send, traits } = session;
  const { contest, time_limit_ms } = room.settings;
  const isUnderWay = isIn && room.phase !== "countdown";
  const isOwnGame = isUnderWay && canPause(session);

  /** With a `warning`, it asks first. */
  const entry = (name: IconName, label: string, act: () => void, warning?: string | false) => {
    const onclick = async () => {
      dialog.close();
      const question = warning && { title: label, detail: warning, action: label };
      if (!question || (await confirmAction(question, signal))) act();
    };
    return button(name, label, onclick);
  };
  const resign = () => send({ type: "resign" });
  const restart = () => {
    session.restarts = resign();
  };
  // Without a line, the clock cannot be stopped, and the player is not left to think that it was.
  const finishLater = (next: string) => async () => {
    const isStopped = !isClockRunning(session) || (session.isConnected && send({ type: "pause" }));
    if (isStopped || (await confirmSteppingAway(session, signal))) navigate(next);
  };
  const leave = () => {
    if (room.you !== null) send({ type: "leave" });
    navigate(pageAt.home);
  };
  const losesRank =
    room.stakes.counts === "ranked" && isClockRunning(session) && session.isConnected;
  const clockRuns = time_limit_ms !== null && room.phase === "playing";
  const restartLabel = traits.clock ? t.restart : shared.sameDeal;

  /** A game with others is not left lightly, so there it is only told of. */
  function challengeEntry({ challenger, url }: Challenge): HTMLElement {
    const label = rivalText.challengesYou(playerName(challenger));
    if (isIn && !isOwnGame) return h("p", {}, icon("swords"), " ", label, " ", t.afterGame);
    return entry("swords", label, finishLater(url), losesRank && t.laterDetail);
  }

  const challenge = liveChallenge();
  const report = () => chooseNameToReport(shownPlayers(session), signal);
  const entries = h(
    "div",
    { class: "stack game-menu" },
    challenge && challengeEntry(challenge),
    me && entry("edit", t.rename, () => renameDialog()),
    entry("settings", preferencesLabel(), openPreferences),
    !contest && entry("link", t.invite, () => copy(inFull(pageAt.roomToWatch(session.code)))),
    shownPlayers(session).some(canBeReported) &&
      entry("warning", moderationText.reportAName, report),
    isOwnGame && !traits.daily && entry("retry", restartLabel, restart, t.restartDetail),
    isUnderWay && entry("flag", t.resign, resign, t.resignDetail),
    isOwnGame
      ? entry("home", t.later, finishLater(pageAt.home), losesRank && t.laterDetail)
      : !contest && entry("exit", t.leave, leave, isIn && !traits.solo && t.leaveDetail),
  );
  const about = h("p", { class: "muted" }, clockRuns ? t.running : goalOf(room.settings));
  const dialog = openDialog(t.menu, [about, entries], signal);
}

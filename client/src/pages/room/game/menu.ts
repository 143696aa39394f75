/** What is needed rarely during a game: renaming, starting over, giving up and leaving. */

import { bulletin } from "../../../api/bulletin.ts";
import { liveChallenge } from "../../../api/challenges.ts";
import type { Challenge } from "../../../api/types.ts";
import { inFull, pageAt } from "../../../base/addresses.ts";
import { h, island } from "../../../base/dom.ts";
import { paragraph, t } from "../../../base/i18n.ts";
import { navigate } from "../../../base/navigation.ts";
import { readsAloud } from "../../../base/preferences.ts";
import { isHomework } from "../../../parts/contests.ts";
import { keyList } from "../../../parts/key-list.ts";
import { canBeReported, chooseNameToReport } from "../../../parts/moderation/report-names.ts";
import { goalOf, hasWords } from "../../../parts/modes.ts";
import { playerName } from "../../../parts/names.ts";
import { openPreferences } from "../../../parts/preferences.ts";
import { renameDialog } from "../../../parts/rename.ts";
import { lossWarning } from "../../../parts/rivals/record.ts";
import { setBadge } from "../../../parts/sets/name.ts";
import { hasVoices } from "../../../parts/sets/speech.ts";
import { button, iconButton } from "../../../ui/buttons.ts";
import { copy } from "../../../ui/clipboard.ts";
import { toggle } from "../../../ui/controls.ts";
import { confirmAction, openDialog } from "../../../ui/dialog.ts";
import { type IconName, icon } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import { shownPlayers } from "../shown-players.ts";
import { canPause, confirmSteppingAway, isClockRunning, pauseCostsRank } from "../stepping-away.ts";

export function menuButton(session: Session, signal: AbortSignal): HTMLElement {
  return iconButton("menu", t("menu-title"), () => openMenu(session, signal));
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
  // The clock cannot be stopped without a connection, so the player is then asked before leaving.
  const finishLater = (next: string) => async () => {
    const isStopped = !isClockRunning(session) || (session.isConnected && send({ type: "pause" }));
    if (isStopped || (await confirmSteppingAway(session, signal))) navigate(next);
  };
  const leave = () => {
    if (room.you !== null) send({ type: "leave" });
    navigate(pageAt.home);
  };
  const losesRank = pauseCostsRank(session) && isClockRunning(session) && session.isConnected;
  const clockRuns = time_limit_ms !== null && room.phase === "playing";
  const withLoss = (warning: string) => paragraph([warning, lossWarning(room.settings)]);
  const restartLabel = traits.undo ? t("room-same-deal") : t("menu-restart");

  /** A link to the challenge. In a game that cannot be paused, it is only a note. */
  function challengeEntry({ challenger, url }: Challenge): HTMLElement {
    const name = playerName(challenger);
    if (isIn && !isOwnGame)
      return h("p", {}, icon("swords"), " ", t("menu-challenge-after-game", { name }));
    const label = t("rivals-challenges-you", { name });
    return entry("swords", label, finishLater(url), losesRank && t("menu-later-detail"));
  }

  const challenge = liveChallenge();
  const { notice } = bulletin();
  const report = () => chooseNameToReport(shownPlayers(session), signal);
  const entries = h(
    "div",
    { class: "stack game-menu" },
    notice && h("p", { class: "game-notice" }, icon("megaphone"), " ", island(notice)),
    session.menuEntry?.(),
    setBadge(room.settings, signal),
    hasWords(room.settings) &&
      hasVoices() &&
      toggle(t("menu-read-aloud"), readsAloud.get(), readsAloud.set),
    challenge && challengeEntry(challenge),
    me && entry("edit", t("menu-rename"), () => renameDialog()),
    entry("settings", t("preferences-title"), openPreferences),
    !contest &&
      entry("link", t("menu-invite"), () => copy(inFull(pageAt.roomToWatch(session.code)))),
    shownPlayers(session).some(canBeReported) &&
      entry("warning", t("moderation-report-a-name"), report),
    isOwnGame &&
      !traits.daily &&
      entry(
        "retry",
        restartLabel,
        restart,
        withLoss(t(traits.run ? "classic-end-detail" : "menu-restart-detail")),
      ),
    isUnderWay &&
      !isHomework(room.settings) &&
      (traits.run
        ? entry("flag", t("classic-end"), resign, t("classic-end-detail"))
        : entry("flag", t("menu-resign"), resign, withLoss(t("menu-resign-detail")))),
    isOwnGame
      ? entry(
          "home",
          t("menu-later"),
          finishLater(pageAt.home),
          losesRank && t("menu-later-detail"),
        )
      : !contest &&
          entry("exit", t("menu-leave"), leave, isIn && !traits.solo && t("menu-leave-detail")),
    isIn && keyList(),
  );
  const about = h("p", { class: "muted" }, clockRuns ? t("menu-running") : goalOf(room.settings));
  const dialog = openDialog(t("menu-title"), [about, entries], signal);
}

import type { Standing } from "../../../api/types.ts";
import { locale, t } from "../../../base/i18n.ts";
import { playerName } from "../../../parts/names.ts";
import { teamName, teamsOf } from "../../../parts/teams.ts";
import type { IconName } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";

export interface Verdict {
  headline: string;
  icon: IconName;
  /** Someone else who won alone, to be pictured in place of the icon. */
  winner?: Standing;
  /** How it went for the player; neutral for a draw, and for those who only watched. */
  mood: "won" | "lost" | "neutral";
}

/** By player and not by seat, since a newcomer can take the seat of someone who played. */
export function ownStanding({ room, me }: Session): Standing | undefined {
  return room.standings.find(({ player }) => me && player?.id === me.player.id);
}

export function verdictOf(session: Session): Verdict {
  const { standings, settings } = session.room;
  const { rivals, solo } = session.traits;
  const own = ownStanding(session);
  const moodIf = (won: boolean) => (own ? (won ? "won" : "lost") : "neutral");

  if (rivals) {
    const winners = standings.filter(({ place }) => place === 1);
    const teams = teamsOf(winners);
    const alone = (settings.teams ? teams : winners).length === 1;
    if (winners.length === standings.length)
      return { headline: t("result-draw"), icon: "swords", mood: "neutral" };
    const youWin = settings.teams ? t("result-your-team-wins") : t("result-you-win");
    if (own?.place === 1)
      return { headline: alone ? youWin : t("result-you-share"), icon: "trophy", mood: "won" };
    const names = settings.teams ? teams.map(teamName) : winners.map((s) => playerName(s.player));
    const list = new Intl.ListFormat(locale()).format(names);
    const headline = alone ? t("result-wins", { name: list }) : t("result-share", { names: list });
    const winner = alone && !settings.teams ? winners[0] : undefined;
    return { headline, icon: "flag", winner, mood: moodIf(false) };
  }
  const [first] = standings;
  if (first?.run && !first.run.over)
    return {
      headline: t("classic-board-cleared", { board: first.run.board }),
      icon: "trophy",
      mood: moodIf(true),
    };
  if (first?.run) {
    // A run always ends, so its end is no defeat.
    const isGivenUp = first.cleared || first.out;
    const ending =
      first.run.lives === 0 ? "classic-no-lives" : isGivenUp ? "classic-over" : "result-time-up";
    return { headline: t(ending), icon: "flag", mood: "neutral" };
  }
  if (standings.some(({ cleared }) => cleared)) {
    const alone = settings.level
      ? t("result-level-cleared", { level: settings.level })
      : t("result-cleared");
    const headline = solo ? alone : t("result-together");
    return { headline, icon: solo ? "trophy" : "heart", mood: moodIf(true) };
  }
  return standings.every(({ out }) => out)
    ? { headline: t("result-gave-up"), icon: "flag", mood: moodIf(false) }
    : { headline: t("result-time-up"), icon: "clock", mood: moodIf(false) };
}

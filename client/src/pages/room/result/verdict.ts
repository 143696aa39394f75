import type { Standing } from "../../../api/types.ts";
import { locale } from "../../../base/i18n.ts";
import { playerName } from "../../../parts/names.ts";
import { teamName, teamsOf } from "../../../parts/teams.ts";
import type { IconName } from "../../../ui/icons.ts";
import type { Session } from "../session.ts";
import { t } from "./text.ts";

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
      return { headline: t.draw, icon: "swords", mood: "neutral" };
    const youWin = settings.teams ? t.yourTeamWins : t.youWin;
    if (own?.place === 1)
      return { headline: alone ? youWin : t.youShare, icon: "trophy", mood: "won" };
    const names = settings.teams ? teams.map(teamName) : winners.map((s) => playerName(s.player));
    const headline = (alone ? t.wins : t.share)(new Intl.ListFormat(locale()).format(names));
    const winner = alone && !settings.teams ? winners[0] : undefined;
    return { headline, icon: "flag", winner, mood: moodIf(false) };
  }
  if (standings.some(({ cleared }) => cleared)) {
    const alone = settings.level ? t.levelCleared(settings.level) : t.cleared;
    const headline = solo ? alone : t.together;
    return { headline, icon: solo ? "trophy" : "heart", mood: moodIf(true) };
  }
  return standings.every(({ out }) => out)
    ? { headline: t.gaveUp, icon: "flag", mood: moodIf(false) }
    : { headline: t.timeUp, icon: "clock", mood: moodIf(false) };
}

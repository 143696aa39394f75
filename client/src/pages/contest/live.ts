import type { Call } from "../../api/http.ts";
import { callAsPlayer } from "../../api/identity.ts";
import type {
  ContestInfo,
  ContestScreen,
  ContestStanding,
  ContestUpdate,
  ContestYou,
} from "../../api/types.ts";
import { complain } from "../../ui/toast.ts";

/** A contest as its socket last described it, and the server's clock. */
export class LiveContest {
  contest: ContestInfo;
  total = 0;
  standings: ContestStanding[] = [];
  /** It changes with any player's name, attendance or points, even those of a player who is not sent. */
  players_digest = 0;
  /** Absent for a visitor who is no player. */
  you: ContestYou | undefined;
  /** Only for the big screen and the organiser. */
  screen: ContestScreen | undefined;
  /** How far the server's clock is ahead of this device's. */
  #skewMs = 0;

  constructor(contest: ContestInfo) {
    this.contest = contest;
  }

  get code(): string {
    return this.contest.code;
  }

  get isArena(): boolean {
    return this.contest.format === "arena";
  }

  get isHomework(): boolean {
    return this.contest.format === "homework";
  }

  /** Whether anyone has points to be ranked by. */
  get hasScores(): boolean {
    return this.standings.some(({ points }) => points > 0);
  }

  /** Each part of an update is whole, and those that have not changed are left out. */
  apply({ type: _, now, ...parts }: ContestUpdate): void {
    Object.assign(this, parts);
    this.#skewMs = Date.parse(now) - Date.now();
  }

  /** By the server's clock. It is 0 once the instant has passed, and if there is none. */
  msUntil(instant: string | null): number {
    return instant ? Math.max(0, Date.parse(instant) - Date.now() - this.#skewMs) : 0;
  }
}

/**
 * Asks for a change, and says why if it is refused. The answer is dropped, since it could overtake a
 * later update: what has changed comes over the socket.
 */
export function ask(path: string, call: Call = { method: "POST" }): Promise<boolean> {
  return callAsPlayer(path, call).then(
    () => true,
    (error) => {
      complain(error);
      return false;
    },
  );
}

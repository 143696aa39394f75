import { complain } from "../api/http.ts";
import { openRoom } from "../api/rooms.ts";
import type { ServerMessage, Snapshot } from "../api/types.ts";
import { setTitle } from "../router.ts";
import { modeName, playerName } from "../settings/names.ts";
import { announce } from "../ui/announce.ts";
import { emoteText } from "../ui/emotes.ts";
import { gameScreen } from "./game/screen.ts";
import type { Part } from "./part.ts";
import { resultScreen } from "./result/screen.ts";
import type { Session } from "./session.ts";
import { waitingScreen } from "./waiting.ts";

/** Lets the last link be seen, and keeps a last hurried tap off the result's buttons. */
const LINGER_MS = 700;

type Kind = "waiting" | "game" | "result";

interface Visit {
  code: string;
  /** Whether the visitor asked only to watch. */
  watch: boolean;
  signal: AbortSignal;
}

/** Keeps the screen that fits the room's phase in `outlet`, and passes messages on to it. */
export class Screens {
  readonly #outlet: HTMLElement;
  readonly #visit: Visit;
  #shown: { kind: Kind; screen: Part; life: AbortController } | undefined;
  #lingering = 0;

  constructor(outlet: HTMLElement, visit: Visit) {
    this.#outlet = outlet;
    this.#visit = visit;
    visit.signal.addEventListener("abort", () => this.close());
  }

  /** Builds the screen afresh, so that nothing from an earlier phase or connection survives. */
  open(session: Session): void {
    const followsGame = this.#shown?.kind === "game";
    this.close();
    const [kind, life] = [kindOf(session.room), new AbortController()];
    const { code, watch } = this.#visit;
    const screen = {
      waiting: () => waitingScreen(session, code, life.signal),
      game: () => gameScreen(session, watch, life.signal),
      result: () => resultScreen(session, followsGame, life.signal),
    }[kind]();
    this.#shown = { kind, screen, life };
    this.#outlet.replaceChildren(screen.element);
    scrollTo(0, 0);
    setTitle(`${modeName[session.room.settings.mode]} ${code}`);
    screen.arrived?.();
    screen.draw?.();
  }

  hear(session: Session, message: ServerMessage, before: Snapshot): void {
    if (message.type === "phase_changed") {
      this.open(session);
      return;
    }
    if (message.type === "finished") {
      if (session.restarts) this.#restart(session, message.game_id);
      else this.#lingering = setTimeout(() => this.open(session), LINGER_MS);
    } else if (message.type === "emoted") {
      const speaker = playerName(session.seat(message.seat)?.player ?? null);
      announce(`${speaker}: ${emoteText[message.emote]}`);
    }
    this.#shown?.screen.hear?.(message, before);
    this.#shown?.screen.draw?.();
  }

  close(): void {
    clearTimeout(this.#lingering);
    this.#shown?.life.abort();
    this.#shown = undefined;
  }

  /** A casual game starts over on the same deal, which takes a new room; any other deals afresh. */
  #restart(session: Session, game: string): void {
    session.restarts = false;
    if (session.room.settings.mode !== "casual") session.send({ type: "rematch" });
    else {
      openRoom({ mode: "casual", deal_of: game }, (error) => {
        complain(error);
        this.open(session);
      });
    }
  }
}

function kindOf({ phase }: Snapshot): Kind {
  if (phase === "lobby") return "waiting";
  return phase === "finished" ? "result" : "game";
}

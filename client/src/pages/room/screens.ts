import { hidesAName } from "../../api/fold.ts";
import type { ServerMessage, Snapshot } from "../../api/types.ts";
import { fill } from "../../base/dom.ts";
import { t } from "../../base/i18n.ts";
import { setTitle } from "../../base/navigation.ts";
import { stopReporting } from "../../parts/moderation/report-names.ts";
import { playerName } from "../../parts/names.ts";
import { openRoom } from "../../parts/open-room.ts";
import { announce } from "../../ui/announce.ts";
import { summon } from "../../ui/summon.ts";
import { complain } from "../../ui/toast.ts";
import { gameScreen } from "./game/screen.ts";
import { resultScreen } from "./result/screen.ts";
import type { Session } from "./session.ts";
import type { RoomView } from "./view.ts";
import { waitingScreen } from "./waiting.ts";

/** Lets the last link be seen, and keeps a last hurried tap off the result's buttons. */
const LINGER_MS = 700;

type Kind = "waiting" | "game" | "result";

/** Keeps the screen that fits the room's phase in `outlet`, and passes messages on to it. */
export class Screens {
  readonly #outlet: HTMLElement;
  readonly #onOver: (() => void) | undefined;
  #shown: { kind: Kind; screen: RoomView; life: AbortController } | undefined;
  #lingering = 0;

  /** `onOver` is for a contest, whose own page has the title and shows the result. */
  constructor(outlet: HTMLElement, signal: AbortSignal, onOver?: () => void) {
    this.#outlet = outlet;
    this.#onOver = onOver;
    signal.addEventListener("abort", () => this.close());
  }

  /** Builds the screen afresh, so that nothing from an earlier phase or connection survives. */
  open(session: Session, isNews = this.#shown?.kind === "game"): void {
    this.close();
    const [kind, life] = [kindOf(session.room), new AbortController()];
    if (kind === "result" && this.#onOver) {
      this.#onOver();
      return;
    }
    const screen = {
      waiting: () => waitingScreen(session, life.signal),
      game: () => gameScreen(session, life.signal),
      result: () => resultScreen(session, isNews, life.signal),
    }[kind]();
    this.#shown = { kind, screen, life };
    fill(this.#outlet, screen.element);
    scrollTo(0, 0);
    if (!this.#onOver)
      setTitle(
        t("room-title", { mode: t(`mode-name-${session.room.settings.mode}`), code: session.code }),
      );
    const isUnseenStart =
      kind === "game" && document.hidden && session.isIn && !session.traits.solo;
    if (isUnseenStart && session.room.phase === "countdown")
      summon(t("room-game-starting"), life.signal);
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
      else if (this.#shown?.kind === "result") this.open(session, true);
      else this.#lingering = setTimeout(() => this.open(session), LINGER_MS);
    } else if (message.type === "emoted") {
      const speaker = playerName(session.seat(message.seat)?.player ?? null);
      announce(t("room-said", { name: speaker, phrase: t(`emote-${message.emote}`) }));
    } else if (hidesAName(before, message)) {
      // The last announcement stays on the page for screen readers, and may have the name.
      announce("");
      // So may a dialog for reporting it.
      stopReporting();
    }
    this.#shown?.screen.hear?.(message, before);
    this.draw();
  }

  draw(): void {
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
    if (!session.traits.undo) session.send({ type: "rematch" });
    else {
      openRoom({ mode: session.room.settings.mode, deal_of: game }, (error) => {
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

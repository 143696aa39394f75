import type { Rearrangement, Removal, ServerMessage, Snapshot, Tile } from "../../../api/types.ts";
import { h } from "../../../base/dom.ts";
import { t } from "../../../base/i18n.ts";
import { hasHadInput } from "../../../base/keys.ts";
import { readsAloud } from "../../../base/preferences.ts";
import { contentOf } from "../../../board/faces.ts";
import { Selection } from "../../../board/selection.ts";
import { BoardView } from "../../../board/view.ts";
import { playerName } from "../../../parts/names.ts";
import { speak } from "../../../parts/sets/speech.ts";
import { isTurnedIn } from "../../../parts/settings/shape.ts";
import { announce } from "../../../ui/announce.ts";
import { playEffect } from "../../../ui/sound/effects.ts";
import type { Session } from "../session.ts";
import type { RoomView } from "../view.ts";
import type { Attention } from "./attention.ts";
import type { Say } from "./status.ts";

/** The large board: the player's picks go out from it, and the room's moves are shown on it. */
export class Table implements RoomView {
  readonly element = h("div", { class: "game-table" });
  readonly #session: Session;
  readonly #attention: Attention;
  readonly #say: Say;
  readonly #signal: AbortSignal;
  readonly #selection: Selection;
  /** Absent while faces are hidden. */
  #shown: { view: BoardView; index: number; playable: boolean; life: AbortController } | undefined;
  #hinted: number[];
  #awaitsHint = false;
  #fogged = false;
  /** The selection as the others on a shared board last heard it. */
  #shared: number | undefined;

  constructor(session: Session, attention: Attention, say: Say, signal: AbortSignal) {
    this.#session = session;
    this.#attention = attention;
    this.#say = say;
    this.#hinted = session.room.hint ?? [];
    this.#signal = signal;
    this.#selection = new Selection((pair) => session.send({ type: "link", ...pair }));
    signal.addEventListener("abort", () => this.#shown?.life.abort());
  }

  /** A hint that still stands is repeated; neither it nor one on its way is paid for twice. */
  askForHint(): void {
    if (this.#hintStands()) this.#showHint(this.#hinted);
    else if (!this.#awaitsHint) {
      this.#awaitsHint = this.#session.send({ type: "hint" }, () => {
        this.#awaitsHint = false;
      });
    }
  }

  focus(): void {
    this.#shown?.view.focus();
  }

  draw(): void {
    const { shown: seat, board } = this.#attention;
    if (!seat || !board) {
      this.#clear();
      return;
    }
    const playable = this.#session.me?.out === null;
    const isCurrent = this.#shown?.index === seat.board && this.#shown.playable === playable;
    if (!isCurrent && !this.#signal.aborted) this.#deal(seat.board, playable);
    const { now } = this.#session;
    this.#shown?.view.setFrozen(now < seat.frozen_until_ms);
    if (this.#fogged !== now < seat.fogged_until_ms) {
      this.#fogged = !this.#fogged;
      this.#shown?.view.setFog(this.#fogged);
    }
  }

  hear(message: ServerMessage, before: Snapshot): void {
    if (!this.#shown) return;
    const { view, index } = this.#shown;
    if (message.type === "removed" && message.board === index) {
      this.#remove(view, message, before);
    } else if (message.type === "rearranged" && message.board === index) {
      this.#rearrange(view, message, before);
    } else if (message.type === "selected" && message.seat !== before.you) {
      if (this.#session.seat(message.seat)?.board === index)
        view.markRival(message.seat, message.tile, this.#session.seat(message.seat)?.team);
    } else if (message.type === "uncovered" && message.board === index) {
      view.uncover(message.tile);
    } else if (message.type === "seat_out") {
      view.markRival(message.seat, null);
    } else if (message.type === "hint") {
      this.#showHint([message.a, message.b]);
    } else if (message.type === "hint_used" && message.pair && message.seat !== before.you) {
      this.#showHint(message.pair);
    } else if (message.type === "refused" && message.ref !== null) {
      // Nothing is pending if a rival's removal has already released the pair.
      const pair = this.#selection.restore(message.ref);
      if (!pair) return;
      this.#refuse([pair.a, pair.b], whyRefused(message, this.#session));
    } else return;
    this.#mark();
  }

  /** Whether the hint that is shown will outlast the moves that are still on their way. */
  #hintStands(): boolean {
    const { room, intent } = this.#session;
    const spoils = (tile: number) =>
      room.settings.gravity !== "none" || this.#hinted.includes(tile);
    return this.#hinted.length > 0 && !intent.rearranges && !this.#selection.pending.some(spoils);
  }

  #deal(index: number, playable: boolean): void {
    this.#clear();
    const { boards, faces } = this.#session.room;
    const life = new AbortController();
    const view = new BoardView({
      signal: life.signal,
      isTurned: (shape) => isTurnedIn(this.#session.room.settings, shape),
      marksEquals: this.#session.traits.marks_equals,
      onPick: playable ? (tile) => this.#pick(tile) : undefined,
    });
    this.#shown = { view, index, playable, life };
    this.element.append(view.element);
    if (boards[index]) view.deal(boards[index], faces);
    this.#mark();
    // Before any input the browser would ring the focused tile, as if a keyboard were in use.
    if (hasHadInput()) requestAnimationFrame(() => view.focus());
  }

  #clear(): void {
    this.#shown?.life.abort();
    this.#shown?.view.element.remove();
    this.#shown = undefined;
    this.#fogged = false;
    this.#selection.reset();
  }

  #pick(tile: Tile): void {
    if (!this.#session.isIn || this.#session.room.halted) return;
    // A link that is still on its way may have melted the ice.
    if (tile.ice && this.#selection.pending.length === 0) {
      this.#refuse([tile.id], t("refusal-iced"));
      return;
    }
    if (tile.cover) this.#share(tile.id);
    const outcome = this.#selection.pick(tile);
    if (outcome === "mismatched") announce(t("board-no-match"));
    if (tile.cover) playEffect("cover");
    else if (outcome !== "paired" && outcome !== "ignored") playEffect("select");
    const { faces = [] } = this.#session.room;
    if (readsAloud.get() && outcome !== "cleared" && !this.#fogged)
      speak(contentOf(tile, faces), faces);
    this.#mark();
  }

  #refuse(tiles: number[], reason: string): void {
    this.#shown?.view.refuse(...tiles);
    playEffect("refuse");
    this.#say(reason, "warning");
  }

  #share(selected: number | undefined): void {
    this.#shared = selected;
    this.#session.send({ type: "select", tile: selected ?? null });
  }

  #remove(view: BoardView, removal: Removal, before: Snapshot): void {
    const { a, b, seat, score, moved } = removal;
    const taken = (id: number) => id === a || id === b;
    const linker = before.seats.find((other) => other.seat === seat);
    if (seat !== before.you && this.#selection.pending.some(taken)) {
      this.#say(t("table-beaten", { name: playerName(linker?.player ?? null) }), "bolt", seat);
    }
    view.remove({
      ...removal,
      seat: this.#session.colourOf(seat),
      points: score - (linker?.score ?? 0),
      combo: seat === before.you ? removal.combo : 0,
    });
    this.#selection.confirm(a, b);
    if (moved.length > 0 || this.#hinted.some(taken)) this.#hinted = [];
  }

  #rearrange(view: BoardView, { board, tiles, stones }: Rearrangement, before: Snapshot): void {
    const kept = new Set(tiles.map(({ id }) => id));
    const earlier = before.boards[board]?.tiles.map(({ id }) => id) ?? [];
    view.rearrange({ tiles, stones });
    this.#selection.confirm(...earlier.filter((id) => !kept.has(id)));
    this.#hinted = [];
  }

  #showHint(pair: number[]): void {
    this.#hinted = pair;
    const [a = "", b = ""] = pair.map((id) => this.#shown?.view.describe(id));
    playEffect("hint");
    announce(t("table-hint", { first: a, second: b }));
  }

  #mark(): void {
    const { selected, pending } = this.#selection;
    this.#shown?.view.mark("selected", selected);
    this.#shown?.view.mark("pending", ...pending);
    this.#shown?.view.mark("hinted", ...this.#hinted);
    const { solo, own_boards } = this.#session.traits;
    if (!solo && !own_boards && this.#session.isIn && selected !== this.#shared)
      this.#share(selected);
  }
}

function whyRefused(
  refusal: Extract<ServerMessage, { type: "refused" }>,
  { room, traits }: Session,
): string {
  const hasSides = room.faces?.some(({ b }) => b);
  if (refusal.reason === "different_faces" && hasSides)
    return t(
      traits.solo ? (traits.clock ? "table-wrong-costs" : "table-wrong") : "table-wrong-wait",
    );
  if (refusal.reason !== "blocked") return t(`refusal-${refusal.reason}`);
  if (hasSides) return t("table-right-but-blocked");
  return t(refusal.needs_edge ? "refusal-needs-edge" : "refusal-blocked");
}

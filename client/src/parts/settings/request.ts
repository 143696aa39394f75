import type { Settings, SettingsRequest } from "../../api/types.ts";
import { hasWords } from "../modes.ts";
import { PRESETS } from "./shape.ts";

/** These choose one particular deal or level, and are not asked for again. */
type OneOff = "level" | "relaxed" | "deal_of" | "date";

/** What to ask for to get these settings again. A standard time limit follows a change of board. */
export function asRequest(settings: Settings): SettingsRequest {
  const { size, time_limit_ms: limit } = settings;
  const layout = (!hasWords(settings) && settings.layout) || undefined;
  return {
    mode: settings.mode,
    seats: settings.seats,
    teams: settings.teams,
    gravity: settings.gravity,
    edge_paths: settings.edge_paths,
    items: settings.items,
    public: settings.public,
    bots: settings.bots,
    specials: settings.specials,
    set: settings.set,
    size: layout ? undefined : size,
    layout,
    time_limit_ms: limit && limit !== PRESETS[size].timeLimitMs ? limit : undefined,
  } satisfies Record<Exclude<keyof SettingsRequest, OneOff>, unknown>;
}

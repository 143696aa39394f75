import type { Settings, SettingsRequest } from "../../api/types.ts";
import { hasWords } from "../modes.ts";
import { PRESETS } from "./shape.ts";

/** What to ask for to get these settings again. A standard time limit follows a change of board. */
export function asRequest(settings: Settings): SettingsRequest {
  const { mode, seats, size, layout, gravity, edge_paths, items, time_limit_ms: limit } = settings;
  return {
    ...{ mode, seats, gravity, edge_paths, items, public: settings.public, teams: settings.teams },
    bots: settings.bots,
    specials: settings.specials,
    set: settings.set,
    ...(layout && !hasWords(settings) ? { layout } : { size }),
    time_limit_ms: limit && limit !== PRESETS[size].timeLimitMs ? limit : undefined,
  };
}

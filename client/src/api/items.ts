// Generated from the Rust types. To update it: UPDATE_EXPECT=1 cargo test current

import type { Item } from "./types.ts";

export const HOSTILE_ITEMS: Item[] = ["mirror","fog","freeze","obstacle"];

/** How the items of a race are shown. What they do is the server's business. */

import type { Item } from "../api/types.ts";
import type { IconName } from "../ui/icons.ts";

export const ITEMS: Record<Item, { icon: IconName; hostile: boolean }> = {
  compass: { icon: "compass", hostile: false },
  shuffle: { icon: "shuffle", hostile: false },
  bomb: { icon: "bomb", hostile: false },
  mirror: { icon: "mirror", hostile: true },
  fog: { icon: "fog", hostile: true },
  freeze: { icon: "snow", hostile: true },
  obstacle: { icon: "obstacle", hostile: true },
};

/** How the items of a race are shown. What they do is the server's business. */

import type { Item } from "../api/types.ts";
import { defineText } from "../base/i18n.ts";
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

export const itemName = defineText<Record<Item, string>>({
  compass: { en: "Compass", zh: "指南针" },
  shuffle: { en: "Remix", zh: "洗牌" },
  bomb: { en: "Bomb", zh: "炸弹" },
  mirror: { en: "Mirror", zh: "镜子" },
  fog: { en: "Fog", zh: "迷雾" },
  freeze: { en: "Freeze", zh: "冰冻" },
  obstacle: { en: "Obstacle", zh: "障碍" },
});

export const itemEffect = defineText<Record<Item, string>>({
  compass: { en: "Shows you a link.", zh: "为你指出一对牌。" },
  shuffle: { en: "Shuffles your board.", zh: "重排你的棋盘。" },
  bomb: { en: "Removes one of your pairs.", zh: "炸掉你的一对牌。" },
  mirror: { en: "Flips an opponent’s board.", zh: "翻转对手的棋盘。" },
  fog: { en: "Hides an opponent’s faces.", zh: "遮住对手的图案。" },
  freeze: { en: "Stops an opponent for a moment.", zh: "让对手暂时不能动。" },
  obstacle: { en: "Gives an opponent two more pairs.", zh: "给对手添两对牌。" },
});

import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  title: { en: "How to play", zh: "玩法" },
  rule: {
    en: "Pick two matching tiles. If a line with at most two corners can join them through empty space, they vanish. Clear the board to win.",
    zh: "点选两张图案相同的牌。只要能用一条不超过两个弯、不穿过其他牌的线连起来，它们就会消除。全部消完即获胜。",
  },
  straight: { en: "Straight", zh: "直线" },
  oneCorner: { en: "One corner", zh: "一个弯" },
  twoCorners: { en: "Two corners", zh: "两个弯" },
  roundTheEdge: { en: "Round the edge", zh: "绕边" },
  dead: {
    en: "Every deal can be cleared. If no link is left, the tiles are shuffled for free.",
    zh: "每副牌都有解。遇到无牌可消时，会自动重排，不扣次数。",
  },
  modes: { en: "Modes", zh: "模式" },
  equals: {
    en: "In a casual game, hold or right-click a tile to see its equals.",
    zh: "休闲模式下，长按或右键点一张牌，可以标出所有相同的牌。",
  },
  scoring: { en: "Scoring", zh: "计分" },
  points: {
    en: "A link earns 10 points. Link again within 3 seconds for a combo: each earns 2 more than the last, up to 20.",
    zh: "每消一对得 10 分。3 秒内再消一对就是连击，每次多得 2 分，最高 20 分。",
  },
  penalties: {
    en: "Leaderboards go by time. A hint adds 10 seconds and a shuffle 15. A paused run is not ranked.",
    zh: "排行榜按用时排名。提示一次加 10 秒，重排一次加 15 秒；暂停过的对局不计排名。",
  },
  items: { en: "Items", zh: "道具" },
  earning: {
    en: "In a race with items, every fourth link of a combo earns one. You can hold three.",
    zh: "在开启道具的竞速中，每连击 4 次获得一个道具，最多持有 3 个。",
  },
  keys: { en: "Keys", zh: "键盘操作" },
  move: { en: "Move", zh: "移动" },
  pick: { en: "Pick", zh: "选牌" },
  play: { en: "Try a small board", zh: "来一局试试" },
});

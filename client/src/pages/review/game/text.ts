/** Nothing here says "you" of a seat, since anyone can read any seat's review. */

import { defineText } from "../../../base/i18n.ts";

export const t = defineText({
  missing: { en: "No such game", zh: "找不到这场对局" },
  nothing: { en: "Nothing to review", zh: "没有可复盘的内容" },
  result: { en: "See the result", zh: "查看结果" },
  replay: { en: "Replay", zh: "回放" },
  whose: { en: "Whose review", zh: "看谁的复盘" },
  space: { en: " ", zh: "" },

  stalls: { en: "Stalls", zh: "卡住的地方" },
  stall: { en: "Stall", zh: "卡住" },
  tryThem: {
    en: "Open one to try it again.",
    zh: "点开可以再试一次。",
  },
  stallOf: {
    en: (stall: number, of: number) => `Stall ${stall} of ${of}`,
    zh: (stall, of) => `第 ${stall} 处，共 ${of} 处`,
  },
  stuckBefore: {
    en: (wait: string, link: number) => `Stuck for ${wait} on link\u00a0${link}`,
    zh: (wait, link) => `第 ${link} 步卡了 ${wait}`,
  },
  stuckAtEnd: {
    en: (wait: string) => `Stuck for the last ${wait}`,
    zh: (wait) => `最后 ${wait}一直卡着`,
  },
  wereOpen: {
    en: (open: number, shape: string) =>
      open === 1
        ? `One link was open: ${shape}.`
        : `${open} links were open. The easiest: ${shape}.`,
    zh: (open, shape) =>
      open === 1 ? `当时只有一对能连：${shape}。` : `当时有 ${open} 对能连，最好找的：${shape}。`,
  },
  hinted: { en: "It took a hint.", zh: "用了提示。" },
  changed: {
    en: (stood: string) => `The board changed meanwhile; this one stood for ${stood}.`,
    zh: (stood) => `其间棋盘有变化，这个局面持续了 ${stood}。`,
  },
  noStall: { en: "No stalls", zh: "没有卡住" },
  noStallDetail: { en: "No wait stood out from the rest.", zh: "没有哪一步等得特别久。" },

  jams: { en: "The jamming move", zh: "走死的一步" },
  jam: { en: "Jam", zh: "走死" },
  jammed: {
    en: (link: number) => `Link ${link} jammed the board`,
    zh: (link) => `第 ${link} 步把棋盘走死了`,
  },
  jammedDetail: {
    en: "From there it could not be cleared without a shuffle. See what would have worked.",
    zh: "从这里起，不重排就消不完了。看看该连哪一对。",
  },
  links: {
    en: (first: number, last: number) =>
      first === last ? `link ${first}` : `links ${first} to ${last}`,
    zh: (first, last) => (first === last ? `第 ${first} 步` : `第 ${first} 到 ${last} 步`),
  },
  untraced: { en: "The board jammed, but where?", zh: "棋盘走死了，但查不出是哪一步" },
  untracedDetail: {
    en: (links: string) => `The solver cannot tell what did it. It could not rule out ${links}.`,
    zh: (links) => `求解器无法确定原因，不能排除${links}。`,
  },
  unknown: { en: "Jammed or not? Too hard to tell", zh: "有没有走死，算不出来" },
  unknownDetail: {
    en: (links: string) => `The solver cannot tell whether ${links} left the board clearable.`,
    zh: (links) => `求解器无法确定${links}之后还能不能消完。`,
  },
  inherited: {
    en: (link: number) => `Already jammed before link\u00a0${link}`,
    zh: (link) => `第 ${link} 步之前就已经走死了`,
  },
  byDeal: {
    en: "No link was to blame: it was laid out that way.",
    zh: "不是连错了，这副牌本来就消不完。",
  },
  byItemOrDeal: {
    en: "No link was to blame: an item or the layout left it so.",
    zh: "不是连错了，是道具或发牌造成的。",
  },
  noJam: { en: "No jamming move", zh: "没有走死" },
  noJamDetail: { en: "Not one of these links jammed the board.", zh: "没有哪一步把棋盘走死。" },

  blindSpot: {
    en: (kind: string) => `Blind spot: ${kind.toLowerCase()}`,
    zh: (kind) => `盲区：${kind}`,
  },
  blindSpotDetail: {
    en: (open: string, taken: string) =>
      `Lately ${open} of the links open to you, and only ${taken} of those you took.`,
    zh: (open, taken) => `最近几局里，它占可连的 ${open}，却只占你连的 ${taken}。`,
  },
  usualPace: {
    en: (wait: string) => `A link usually took ${wait}`,
    zh: (wait) => `一般 ${wait}连一对`,
  },
  rivalPace: {
    en: (name: string, wait: string) => `${name} took ${wait}.`,
    zh: (name, wait) => `${name}一般要 ${wait}。`,
  },
  stallsCost: {
    en: (stalls: number, lost: string) =>
      `${stalls === 1 ? "One stall" : `${stalls} stalls`} cost ${lost} on top.`,
    zh: (stalls, lost) => `${stalls} 次卡住多花了 ${lost}。`,
  },
  linksInAll: {
    en: (links: number) => `${links} ${links === 1 ? "link" : "links"} in all.`,
    zh: (links) => `一共连了 ${links} 对。`,
  },
  beatBest: {
    en: (gap: string) => `${gap} faster than the next best`,
    zh: (gap) => `比第二好的成绩快 ${gap}`,
  },
  behindBest: {
    en: (gap: string) => `${gap} off the personal best`,
    zh: (gap) => `比个人最佳慢 ${gap}`,
  },
  beatGhost: { en: (gap: string) => `${gap} ahead of the ghost`, zh: (gap) => `比影子快 ${gap}` },
  behindGhost: { en: (gap: string) => `${gap} behind the ghost`, zh: (gap) => `比影子慢 ${gap}` },
  against: {
    en: (own: string, other: string) => `${own} against ${other}.`,
    zh: (own, other) => `本局 ${own}，那一局 ${other}。`,
  },

  pace: { en: "Pace", zh: "节奏" },
  thisGame: { en: "This game", zh: "本局" },
  best: { en: "Best other game", zh: "其他局最佳" },
  ghost: { en: "Ghost", zh: "影子" },
  position: { en: "Position", zh: "进度" },
  earlier: { en: "Previous link", zh: "上一步" },
  later: { en: "Next link", zh: "下一步" },
  deal: { en: "The deal", zh: "开局" },
  end: { en: "The end", zh: "终局" },
  dragGraph: { en: "Drag along the graph", zh: "在曲线上拖动查看" },
  pairs: {
    en: (pairs: number) => `${pairs} ${pairs === 1 ? "pair" : "pairs"}`,
    zh: (pairs) => `${pairs} 对`,
  },
  linkOf: {
    en: (link: number, of: number) => `Link ${link} of ${of}`,
    zh: (link, of) => `第 ${link} 步，共 ${of} 步`,
  },
  waitAndOpen: {
    en: (wait: string, open: number) => `Took ${wait} · ${open} open`,
    zh: (wait, open) => `用时 ${wait} · ${open} 对能连`,
  },
});

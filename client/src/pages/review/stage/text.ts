import { defineText } from "../../../base/i18n.ts";

export const t = defineText({
  find: {
    en: (open: number) => (open === 1 ? "Find the only link." : `Find a link. ${open} are open.`),
    zh: (open) => (open === 1 ? "找出唯一能连的一对。" : `找出一对能连的，共有 ${open} 对。`),
  },
  blocked: { en: "No path joins those two. Keep looking.", zh: "这两张连不上，再找找。" },
  foundIn: {
    en: (now: string, then: string) => `Found in ${now}, against ${then}`,
    zh: (now, then) => `${now}就找到了，当时是 ${then}`,
  },
  foundLate: { en: (now: string) => `Found in ${now}`, zh: (now) => `找到了，用时 ${now}` },
  easiest: {
    en: (open: number, shape: string) =>
      open === 1 ? `The only link: ${shape}.` : `The easiest of ${open}: ${shape}.`,
    zh: (open, shape) =>
      open === 1 ? `唯一能连的一对：${shape}。` : `${open} 对里最好找的：${shape}。`,
  },
  showMe: { en: "Show me", zh: "看答案" },
  again: { en: "Try again", zh: "再试一次" },
  next: { en: "Next", zh: "下一个" },
  skip: { en: "Skip", zh: "跳过" },
  done: { en: "Done", zh: "完成" },
  keyEasiest: { en: "Easiest", zh: "最好找" },
  keyFound: { en: "Just found", zh: "刚找到的" },
  keyTaken: { en: "Played", zh: "当时连的" },
  keyOpen: { en: "Also open", zh: "其他能连的" },
  keyJammed: { en: "Jammed it", zh: "走死的一步" },
  keyInstead: { en: "Would have kept it clearable", zh: "这样连就还能消完" },
  noOrder: {
    en: "After it, no order of links could clear the board.",
    zh: "这一步之后，怎么连都消不完了。",
  },
});

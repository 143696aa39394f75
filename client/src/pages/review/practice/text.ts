import { defineText } from "../../../base/i18n.ts";

export const t = defineText({
  about: {
    en: "The boards on which you were stuck lately, one after another. Find a link on each.",
    zh: "把你最近卡住的局面一个个再试一遍，每个局面找出一对能连的。",
  },
  start: {
    en: (boards: number) => `Practise ${boards} ${boards === 1 ? "board" : "boards"}`,
    zh: (boards) => `练习 ${boards} 个局面`,
  },
  nothing: { en: "Nothing to practise yet", zh: "还没有可练习的局面" },
  whyNothing: {
    en: "When you get stuck in a game, that board comes back here.",
    zh: "对局里卡住的局面，会出现在这里。",
  },
  play: { en: "Play a game", zh: "去玩一局" },
  boardOf: {
    en: (board: number, of: number) => `Board ${board} of ${of}`,
    zh: (board, of) => `第 ${board} 个，共 ${of} 个`,
  },
  found: {
    en: (found: number, of: number) => `You found ${found} of ${of}`,
    zh: (found, of) => `${of} 个里找到了 ${found} 个`,
  },
  times: {
    en: (now: string, then: string) =>
      `That took ${now}. In your games, they held you for ${then}.`,
    zh: (now, then) => `一共用了 ${now}。对局时，它们卡了你 ${then}。`,
  },
  comeBack: { en: "They will come first next time.", zh: "下次会先练这些。" },
  again: { en: "Another round", zh: "再练一轮" },
});

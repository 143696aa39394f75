import { defineText } from "../../base/i18n.ts";

const games = (count: number) => `${count} ${count === 1 ? "game" : "games"}`;

export const t = defineText({
  downloadTitle: { en: "Downloading your games", zh: "正在下载对局" },
  downloadDetail: {
    en: "One file, with every move of every game, as JSON.",
    zh: "所有对局的每一步都会保存到一个 JSON 文件里。",
  },
  fetched: { en: (count: number) => `${games(count)} so far`, zh: (count) => `已获取 ${count} 局` },
  saved: {
    en: (count: number) => `${games(count)} downloaded.`,
    zh: (count) => `已下载 ${count} 局。`,
  },

  eraseTitle: { en: (name: string) => `Erase ${name}?`, zh: (name) => `注销“${name}”？` },
  eraseDetail: {
    en: "Your name, records, ratings, stars and solo games go for good. Games with others stay, without your name.",
    zh: "你的昵称、成绩、等级分、闯关进度和单人对局将永久删除。多人对局会保留，但不再显示你的昵称。",
  },
  eraseAction: { en: "Erase for good", zh: "永久注销" },
  erased: { en: "Your player has been erased.", zh: "账号已注销。" },
});

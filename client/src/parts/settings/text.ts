import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  mode: { en: "Mode", zh: "模式" },
  seats: { en: "Players", zh: "人数" },
  teams: { en: "Teams", zh: "分队" },
  noTeams: { en: "None", zh: "不分队" },
  teamCount: { en: (count: number) => `${count} teams`, zh: (count) => `${count} 队` },
  board: { en: "Board", zh: "棋盘" },
  ownShape: { en: "Own shape", zh: "自制棋盘" },
  tiles: {
    en: (count: number) => `${count} ${count === 1 ? "tile" : "tiles"}`,
    zh: (count) => `${count} 张牌`,
  },
  gravity: { en: "Gravity", zh: "移动方式" },
  time: { en: "Time limit", zh: "限时" },
  standardTime: { en: "Standard", zh: "标准" },
  edgePaths: { en: "Paths may go round the edge", zh: "连线可以绕边" },
  noEdgePaths: { en: "No edge paths", zh: "不能绕边" },
  items: { en: "Items", zh: "道具" },
  listed: { en: "Let anyone find and join", zh: "公开房间，任何人都能加入" },
  bots: { en: "Let other people’s bots join too", zh: "也允许别人的机器人加入" },
  botsWelcome: { en: "Bots welcome", zh: "机器人可加入" },
  public: { en: "Public", zh: "公开" },
});

import { defineText } from "../i18n.ts";

export const t = defineText({
  name: { en: "Lianliankan", zh: "连连看" },
  navigation: { en: "Main", zh: "主导航" },
  play: { en: "Play", zh: "开玩" },
  levels: { en: "Levels", zh: "闯关" },
  leaderboard: { en: "Leaderboard", zh: "排行榜" },
  howToPlay: { en: "How to play", zh: "玩法" },
  profile: { en: "Your profile", zh: "我的主页" },
  settings: { en: "Settings", zh: "设置" },
  theme: { en: "Theme", zh: "主题" },
  pets: { en: "Pets", zh: "宠物" },
  fruit: { en: "Fruit", zh: "果蔬" },
  crystal: { en: "Crystal", zh: "水晶" },
  language: { en: "Language", zh: "语言" },
  effects: { en: "Sound effects", zh: "音效" },
  music: { en: "Music", zh: "背景音乐" },
  artCredit: { en: "Pets and fruit by ", zh: "宠物与果蔬图案来自 " },
  api: { en: "API", zh: "API 文档" },
});

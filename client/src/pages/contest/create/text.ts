import { defineText } from "../../../base/i18n.ts";

export const t = defineText({
  title: { en: "Host a contest", zh: "举办比赛" },
  pitch: {
    en: "Put one code on a big screen, and everyone joins from their phone.",
    zh: "把比赛码投到大屏幕上，大家用手机就能加入。",
  },
  name: { en: "Name", zh: "比赛名称" },
  defaultName: { en: "Lianliankan Cup", zh: "连连看大赛" },
  format: { en: "Format", zh: "赛制" },
  rounds: { en: "Rounds", zh: "多轮赛" },
  arena: { en: "Arena", zh: "擂台赛" },
  roundCount: { en: "How many rounds", zh: "轮数" },
  duration: { en: "How long", zh: "时长" },
  scheduled: { en: "Start by itself at a set time", zh: "到时间自动开始" },
  startsAt: { en: "Starts at", zh: "开始时间" },
  listed: { en: "List it on the home page", zh: "在首页公开" },
  create: { en: "Create the contest", zh: "创建比赛" },
  badName: {
    en: "A name has 1 to 60 visible characters, and a start is at most 30 days ahead.",
    zh: "名称需为 1 到 60 个可见字符，开始时间不能晚于 30 天后。",
  },
  tooMany: {
    en: "You have made too many contests. End one that you no longer need, or wait a minute.",
    zh: "你创建的比赛太多了。请结束不再需要的比赛，或者稍等一分钟。",
  },
});

import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  console: { en: "Console", zh: "管理后台" },
  manage: { en: "Manage", zh: "管理" },
  report: { en: "Report", zh: "举报" },
  reportName: { en: "Report this name", zh: "举报昵称" },
  reportAName: { en: "Report a name", zh: "举报昵称" },
  reportOf: { en: (name: string) => `Report ${name}`, zh: (name) => `举报“${name}”` },
  reportNameTitle: {
    en: (name: string) => `Report the name ${name}?`,
    zh: (name) => `举报昵称“${name}”？`,
  },
  reportRun: { en: "Report this run", zh: "举报成绩" },
  reportDetail: {
    en: "An admin will have a look. The player isn’t told who reported it.",
    zh: "管理员会来查看。对方不会知道是谁举报的。",
  },
  reported: { en: "Reported. Thank you.", zh: "已举报，谢谢。" },
  done: { en: "Done", zh: "已完成" },
  clearRun: { en: "Rank it", zh: "计入排名" },
  clearDetail: {
    en: "It was held back for looking scripted. It will take its place on the leaderboard.",
    zh: "这个成绩因疑似脚本而未计入排名。确认后它会进入排行榜。",
  },
  removeRun: { en: "Remove the run", zh: "删除成绩" },
  removeDetail: {
    en: "It goes for good, with its replay. The player’s next best takes its place.",
    zh: "成绩和回放将永久删除，由这位玩家第二好的成绩递补。",
  },
});

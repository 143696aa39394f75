import { defineText } from "../../../base/i18n.ts";

export const t = defineText({
  controls: { en: "You are the organiser", zh: "你是主办人" },
  startRound: {
    en: (round: number) => `Start round ${round}`,
    zh: (round) => `开始第 ${round} 轮`,
  },
  startArena: { en: "Start the arena", zh: "开始擂台赛" },
  endRound: { en: "End the round", zh: "结束本轮" },
  endRoundDetail: {
    en: "Whoever is still playing is placed by the tiles they have left.",
    zh: "还没消完的玩家，按剩余的牌数排名。",
  },
  end: { en: "End the contest", zh: "结束比赛" },
  endDetail: {
    en: "Games that are on count as they stand, and the standings become final.",
    zh: "进行中的对局按当前局面计分，随后公布最终排名。",
  },
  came: {
    en: (came: number, seated: number) => `${came} of ${seated} have their board`,
    zh: (came, seated) => `已入场 ${came} / ${seated}`,
  },
  lock: { en: "Lock the door to newcomers", zh: "停止接受新玩家" },
  openScreen: { en: "Open the big screen", zh: "打开大屏幕" },
  download: { en: "Download the results", zh: "下载成绩（CSV）" },

  invite: { en: "Invite players", zh: "邀请玩家" },
  inviteWith: {
    en: (code: string) => `Invite players: ${code}`,
    zh: (code) => `邀请玩家：${code}`,
  },
  otherDevice: { en: "Use a second device", zh: "使用另一台设备" },
  screenTitle: { en: "The big screen on a laptop", zh: "在电脑上显示大屏幕" },
  screenDetail: {
    en: "Type this address into any browser. In rounds it shows all but the leading board, which only you may see.",
    zh: "在任意浏览器中输入这个地址即可。多轮赛中领先者的棋盘只有主办人能看，其余内容照常显示。",
  },
  keyTitle: { en: "The controls, and the leading board", zh: "控制比赛，显示领先者的棋盘" },
  keyDetail: {
    en: "Scan your link code with a phone, or send its link to a laptop, and that device becomes you. So does anyone else who scans it: keep it off the projector.",
    zh: "用手机扫描你的关联码，或把链接发到电脑上，那台设备就会以你的身份登录。别人扫到也一样，所以请不要投到大屏幕上。",
  },
  showKey: { en: "Link code", zh: "显示关联码" },

  players: { en: "Players", zh: "玩家" },
  search: { en: "Find a name or a number", zh: "搜索昵称或编号" },
  hidden: { en: "Hidden", zh: "已隐藏" },
  suspended: { en: "Suspended", zh: "已停用" },
  hide: { en: "Hide this name", zh: "隐藏昵称" },
  unhide: { en: "Show this name", zh: "显示昵称" },
  hideDetail: {
    en: (name: string) => `With their name hidden, they play on as ${name}.`,
    zh: (name) => `隐藏昵称后，这位玩家显示为“${name}”，可以继续比赛。`,
  },
  remove: { en: "Remove from the contest", zh: "移出比赛" },
  letBack: { en: "Let back in", zh: "允许加入" },
  removeDetail: {
    en: "A removed player leaves their game and the standings, until you let them back in.",
    zh: "被移出的玩家会离开对局和积分榜，直到你允许其重新加入。",
  },
});

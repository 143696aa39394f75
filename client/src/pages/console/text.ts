import type { Phase } from "../../api/types.ts";
import { defineText } from "../../base/i18n.ts";

export const tabName = defineText({
  now: { en: "Now", zh: "概况" },
  reports: { en: "Reports", zh: "举报" },
  players: { en: "Players", zh: "玩家" },
  invitations: { en: "Invite", zh: "邀请" },
  log: { en: "Log", zh: "日志" },
});

export const phaseName = defineText<Record<Phase, string>>({
  lobby: { en: "Waiting", zh: "等待中" },
  countdown: { en: "Starting", zh: "即将开始" },
  playing: { en: "In play", zh: "进行中" },
  paused: { en: "Paused", zh: "已暂停" },
  finished: { en: "Finished", zh: "已结束" },
});

export const t = defineText({
  adminsOnly: { en: "This page is for admins", zh: "此页面仅限管理员" },
  adminsOnlyDetail: { en: "An admin can make you one.", zh: "现任管理员可以把你设为管理员。" },
  gone: { en: "That has been dealt with already.", zh: "这一项已经处理过了。" },
  showAll: { en: "Show all", zh: "显示全部" },
  remove: { en: "Remove", zh: "删除" },
  actOn: {
    en: (act: string, name: string) => `${act}: ${name}?`,
    zh: (act, name) => `${act}：${name}？`,
  },

  here: { en: (count: number) => `Here now: ${count}`, zh: (count) => `在线玩家：${count}` },
  nobodyHere: { en: "Nobody has the site open.", zh: "现在没有人在线。" },
  rooms: { en: (count: number) => `Rooms: ${count}`, zh: (count) => `房间：${count}` },
  noRooms: { en: "No room is in use.", zh: "现在没有使用中的房间。" },
  contests: { en: (count: number) => `Contests: ${count}`, zh: (count) => `比赛：${count}` },
  noContests: { en: "No contest is on.", zh: "现在没有比赛。" },
  watch: { en: "Watch", zh: "观战" },
  close: { en: "Close it", zh: "关闭房间" },
  closeTitle: { en: (code: string) => `Close room ${code}?`, zh: (code) => `关闭房间 ${code}？` },
  closeDetail: {
    en: "Everyone in it is sent out. A game that is on ends with no result.",
    zh: "房间里的人都会被请出，进行中的对局不计结果。",
  },
  removeContestDetail: {
    en: "It goes for good, with its standings. Games that were finished stay.",
    zh: "比赛和积分榜将永久删除，已结束的对局仍会保留。",
  },

  notice: { en: "Notice", zh: "公告" },
  noticeDetail: {
    en: "Shown to everyone, above every page",
    zh: "显示在每个页面的顶部，所有人可见",
  },
  showNotice: { en: "Put it up", zh: "发布" },
  takeDown: { en: "Take it down", zh: "撤下公告" },
  badNotice: {
    en: "A notice has 1 to 280 visible characters.",
    zh: "公告需为 1 到 280 个可见字符。",
  },

  health: { en: "Health", zh: "运行状况" },
  saving: { en: "Storing games", zh: "对局存储" },
  well: { en: "Working", zh: "正常" },
  failing: { en: "Failing", zh: "故障" },
  nodes: { en: "Servers", zh: "服务器数量" },
  database: { en: "Database", zh: "数据库大小" },
  freeDisk: { en: "Free on its disk", zh: "磁盘剩余空间" },
  uptime: { en: "Running for", zh: "已运行" },
  version: { en: "Version", zh: "版本" },

  reports: { en: "Reports", zh: "举报" },
  noReports: { en: "Nothing has been reported.", zh: "没有待处理的举报。" },
  nameOf: { en: (name: string) => `The name ${name}`, zh: (name) => `昵称“${name}”` },
  runOf: { en: (name: string) => `A run by ${name}`, zh: (name) => `“${name}”的成绩` },
  nowCalled: { en: (name: string) => `now ${name}`, zh: (name) => `现名“${name}”` },
  reporters: {
    en: (count: number) => `From ${count} ${count === 1 ? "player" : "players"}`,
    zh: (count) => `${count} 人举报`,
  },
  dismiss: { en: "Dismiss", zh: "忽略" },
  replay: { en: "Replay", zh: "回放" },
  flagged: { en: "Flagged runs", zh: "可疑成绩" },
  noFlagged: { en: "No run looks scripted.", zh: "没有疑似脚本的成绩。" },

  searchLabel: { en: "A name, an account, or a profile’s link", zh: "昵称、登录账号或主页链接" },
  find: { en: "Find", zh: "查找" },
  found: { en: (count: number) => `Found: ${count}`, zh: (count) => `找到 ${count} 人` },
  ofNote: { en: "Admins, and the suspended", zh: "管理员和已停用的玩家" },
  nobodyFound: { en: "No player matches that.", zh: "没有找到这样的玩家。" },
  admin: { en: "Admin", zh: "管理员" },
  suspended: { en: "Suspended", zh: "已停用" },
  since: { en: (date: string) => `Joined ${date}`, zh: (date) => `${date} 加入` },
  profile: { en: "Profile", zh: "主页" },
  newName: { en: "New name", zh: "新昵称" },
  plainName: { en: (mark: string) => `Player ${mark}`, zh: (mark) => `玩家 ${mark}` },
  rename: { en: "Rename", zh: "改名" },
  suspend: { en: "Suspend", zh: "停用" },
  suspendDetail: {
    en: "They leave their games at once, and can’t play until an admin reinstates them. Their records stay.",
    zh: "对方会立即退出对局，在恢复之前不能再玩。成绩会保留。",
  },
  reinstate: { en: "Reinstate", zh: "恢复" },
  makeAdmin: { en: "Make admin", zh: "设为管理员" },
  makeAdminDetail: {
    en: "They can then do all that you can, and dismiss you too.",
    zh: "对方将拥有和你相同的权限，也可以取消你的管理员身份。",
  },
  dismissAdmin: { en: "Dismiss as admin", zh: "取消管理员" },
  dismissDetail: {
    en: "They lose the console, and stay a player.",
    zh: "对方将不能进入管理后台，但仍可以玩。",
  },
  removePlayerDetail: {
    en: "The player goes for good, with their runs, ratings and progress.",
    zh: "这个账号及其成绩、等级分和闯关进度将永久删除。",
  },

  signsOnAs: {
    en: (account: string) => `Account: ${account}`,
    zh: (account) => `登录账号：${account}`,
  },
  sentences: {
    en: (first: string, second: string) => `${first} ${second}`,
    zh: (first, second) => first + second,
  },
  suspendBans: {
    en: "Every sign-on account that they have used is banned too.",
    zh: "对方用过的所有登录账号也会被封禁。",
  },
  banStays: { en: "Their sign-on accounts stay banned.", zh: "对方的登录账号仍会保持封禁。" },
  noBan: {
    en: "This does not ban their sign-on account. To keep them out, suspend them first.",
    zh: "删除不会封禁对方的登录账号。要阻止对方再次加入，请先停用。",
  },
  bans: { en: "Banned sign-on accounts", zh: "已封禁的登录账号" },
  ban: { en: (number: string) => `Ban ${number}`, zh: (number) => `封禁编号 ${number}` },
  erasedOn: {
    en: (date: string) => `Player erased ${date}`,
    zh: (date) => `玩家已于 ${date} 删除`,
  },
  accounts: {
    en: (count: number) => `${count} ${count === 1 ? "account" : "accounts"}`,
    zh: (count) => `${count} 个账号`,
  },
  liftBan: { en: "Lift the ban", zh: "解封" },
  liftDetail: {
    en: "The player is reinstated, and their accounts can sign on again.",
    zh: "该玩家将被恢复，其账号可以重新登录。",
  },
  liftErasedDetail: {
    en: "These accounts are treated like any new account again. The erased player does not come back.",
    zh: "这些账号之后会和新账号一样对待。已删除的玩家不会恢复。",
  },

  invitations: { en: "Invitations", zh: "邀请链接" },
  invitation: { en: "Invitation", zh: "邀请链接" },
  noInvitations: { en: "There are none yet.", zh: "还没有邀请链接。" },
  uses: { en: "People it lets in", zh: "可加入人数" },
  days: { en: "Days it is good for", zh: "有效天数" },
  noLimit: { en: "No limit", zh: "不限" },
  label: { en: "Whom it is for (optional)", zh: "备注（可不填）" },
  badLabel: { en: "That can have up to 60 visible characters.", zh: "备注最多 60 个可见字符。" },
  invite: { en: "Make a link", zh: "生成链接" },
  madeAt: { en: (when: string) => `Made ${when}`, zh: (when) => `${when} 创建` },
  used: {
    en: (uses: number, most: number | null) => `${uses}${most ? ` of ${most}` : ""} used`,
    zh: (uses, most) => `已用 ${uses}${most ? ` / ${most}` : ""} 次`,
  },
  until: { en: (when: string) => `until ${when}`, zh: (when) => `${when} 到期` },
  expired: { en: "expired", zh: "已过期" },
  link: { en: "Link", zh: "链接" },
  revoke: { en: "Revoke", zh: "作废" },
  revokeDetail: {
    en: "Its link stops working. Those who have joined stay.",
    zh: "链接将失效，已加入的成员不受影响。",
  },

  log: { en: "What admins have done", zh: "管理员操作记录" },
  noActs: { en: "Nothing yet.", zh: "还没有记录。" },
  older: { en: "Older", zh: "更早的记录" },
  commandLine: { en: "Command line", zh: "命令行" },
});

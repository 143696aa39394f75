import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  membersOnly: { en: "This site is for members", zh: "本站仅限成员使用" },
  ask: { en: "Ask an admin for an invitation link.", zh: "请向管理员索取邀请链接。" },
  signOnOrAsk: {
    en: "Sign on, or ask an admin for an invitation link.",
    zh: "请登录，或者向管理员索取邀请链接。",
  },
  haveInvitation: { en: "I have an invitation", zh: "我有邀请链接" },
  memberElsewhere: {
    en: "A member on another device? Get a link code from your profile there.",
    zh: "已经在别的设备上加入了？请到那台设备的“我的主页”获取关联码。",
  },
  enterCode: { en: "Enter a code", zh: "凭码登录" },

  game: { en: "Lianliankan", zh: "连连看" },
  invited: { en: (site: string) => `You’re invited to ${site}`, zh: (site) => `邀请你加入${site}` },
  pickName: {
    en: "Pick the name that other players will see.",
    zh: "起一个昵称，其他玩家会看到它。",
  },
  link: { en: "The invitation’s link", zh: "邀请链接" },
  name: { en: "Your name", zh: "你的昵称" },
  join: { en: "Join", zh: "加入" },
  dead: {
    en: "This link has expired, been used up or been revoked, or a part of it is missing. Ask for a new one.",
    zh: "这个链接已过期、已用完、已作废，或者不完整。请重新索取一个。",
  },
  alreadyIn: {
    en: (name: string) => `You’re in already, ${name}.`,
    zh: (name) => `${name}，你已经加入了。`,
  },
  becomeAdmin: { en: "Become an admin", zh: "成为管理员" },
  adminDetail: {
    en: "This link works once. It gives one player the console.",
    zh: "这个链接只能用一次，用它的玩家可以进入管理后台。",
  },
  asPlayer: { en: (name: string) => `Go on as ${name}`, zh: (name) => `以“${name}”的身份继续` },

  signedOn: { en: (name: string) => `Signed on as ${name}.`, zh: (name) => `已登录：${name}` },
  notSignedOn: { en: "You’re not signed on", zh: "登录未完成" },
  refused: {
    en: "It was cancelled, or this account may not use the site.",
    zh: "登录已取消，或者该账号无权使用本站。",
  },
  beginAgain: {
    en: "That took too long, or was begun in another browser. Try again from here.",
    zh: "登录已超时，或者是在另一个浏览器里发起的。请在这里重试。",
  },
  providerFailed: {
    en: "The sign-on service didn’t answer as it should. Try again, or tell an admin.",
    zh: "登录服务没有正常响应。请重试，或者联系管理员。",
  },
  providerSaid: {
    en: (error: string) =>
      `The sign-on service refused the request (${error}). Try again, or tell an admin.`,
    zh: (error) => `登录服务拒绝了这次请求（${error}）。请重试，或者联系管理员。`,
  },
  notAdmitted: { en: "This account needs an invitation", zh: "这个账号需要邀请才能加入" },
  notAdmittedDetail: {
    en: "This site is for members. Ask an admin for an invitation link, or sign on with another account, such as the one from your school or club.",
    zh: "本站仅限成员使用。请向管理员索取邀请链接，或者换一个账号登录，例如学校或社团发给你的账号。",
  },
  banned: { en: "This account is banned", zh: "这个账号已被封禁" },
  bannedDetail: {
    en: (number: string) =>
      `An admin suspended a player who used this account. Only an admin can let it back in. Tell them the ban’s number: ${number}.`,
    zh: (number) =>
      `使用过这个账号的玩家已被管理员停用，只有管理员可以解封。请把封禁编号告诉管理员：${number}。`,
  },
  tooManyAccounts: {
    en: "You have disconnected too many accounts from this player. You can only sign on with one that you used before.",
    zh: "你解除关联的账号太多了，现在只能用以前关联过的账号登录。",
  },
  back: { en: "Back", zh: "返回" },

  suspended: { en: "You’re suspended", zh: "账号已停用" },
  suspendedDetail: {
    en: (name: string) => `An admin has suspended ${name}. Your games and records are kept.`,
    zh: (name) => `管理员已停用“${name}”。你的对局和成绩都还保留着。`,
  },
  checkAgain: { en: "Check again", zh: "重新检查" },
  stillSuspended: { en: "Nothing has changed yet.", zh: "账号仍在停用中。" },
});

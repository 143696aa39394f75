import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  switchTitle: { en: (name: string) => `Play as ${name}?`, zh: (name) => `切换为“${name}”？` },
  noPlayerYet: {
    en: "Go on only if that is you. Your games on this device will count for that player.",
    zh: "请确认这是你本人。之后在这台设备上玩的对局都会记在这个账号下。",
  },
  noRecords: {
    en: (name: string) => `This device will forget ${name}, who has not finished a game yet.`,
    zh: (name) => `这台设备将不再保存“${name}”。这个账号还没有对局记录。`,
  },
  hasRecords: {
    en: (name: string) =>
      `This device will forget ${name}. That player’s games and records are not carried over, and the only ways back to them are another linked device or a recovery code.`,
    zh: (name) =>
      `这台设备将不再保存“${name}”。这个账号的对局和成绩不会合并过来，以后只能通过其他已关联的设备或恢复码找回。`,
  },
  saveFirst: { en: "Get a recovery code first", zh: "先获取恢复码" },
  switchAction: { en: "Switch", zh: "切换" },
  yes: { en: "That’s me", zh: "是我" },
  already: {
    en: (name: string) => `You are ${name} already.`,
    zh: (name) => `你已经是“${name}”了。`,
  },
  welcome: { en: (name: string) => `Welcome back, ${name}!`, zh: (name) => `欢迎回来，${name}！` },
  deadLink: { en: "This link doesn’t work any more.", zh: "这个链接已经失效。" },

  enterCode: { en: "Enter a code", zh: "凭码登录" },
  enterDetail: {
    en: "A link code from a device where you play already, or the recovery code that you wrote down.",
    zh: "可以输入另一台设备上显示的关联码，也可以输入你记下的恢复码。",
  },
  code: { en: "Link code or recovery code", zh: "关联码或恢复码" },
  go: { en: "Continue", zh: "继续" },
  malformed: {
    en: "A link code has 10 letters and digits, and a recovery code 24. Neither has a vowel, 0, 1, B, L, N, S or Z.",
    zh: "关联码是 10 位字母和数字，恢复码是 24 位，其中都不含 A、E、I、O、U、B、L、N、S、Z、0、1。",
  },
  wrong: {
    en: "That code is wrong, used up or out of date.",
    zh: "关联码或恢复码有误、已用过或已过期。",
  },
  tooManyGuesses: {
    en: "Too many wrong link codes came from this network. Try again in ten minutes, or use your recovery code.",
    zh: "当前网络输错关联码的次数太多。请十分钟后再试，或者改用恢复码。",
  },

  goodFor: {
    en: (time: string) => `Good once, for ${time}`,
    zh: (time) => `只能用一次，${time} 内有效`,
  },
  expired: { en: "This code has expired.", zh: "这个关联码已过期。" },
  newCode: { en: "New code", zh: "重新生成" },

  recovery: { en: "Your recovery code", zh: "你的恢复码" },
  recoveryDetail: {
    en: (name: string) =>
      `Write it down or take a screenshot: it is shown only now. With it, anyone can become ${name} on any device.`,
    zh: (name) =>
      `请抄下来或截图保存，它只显示这一次。任何人拿到它，都能在任意设备上登录“${name}”。`,
  },
  recoveryUse: {
    en: (site: string) => `To use it, open ${site}, go to your profile and choose “Enter a code”.`,
    zh: (site) => `使用方法：打开 ${site}，进入“我的主页”，选择“凭码登录”。`,
  },
  replaceTitle: { en: "Replace your recovery code?", zh: "更换恢复码？" },
  replaceDetail: {
    en: "You already have a recovery code, which may have been made on another device. If you replace it, that code stops working.",
    zh: "你已经有一个恢复码了，它可能是在另一台设备上生成的。更换之后，旧的恢复码就会失效。",
  },
  replace: { en: "Replace it", zh: "更换" },
  copy: { en: "Copy", zh: "复制" },
  saved: { en: "I’ve saved it", zh: "已保存" },
});

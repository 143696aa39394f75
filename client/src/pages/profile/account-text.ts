import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  signedOn: {
    en: (provider: string) => `Signing on with ${provider} brings you back on any device.`,
    zh: (provider) => `在任何设备上通过 ${provider} 登录，都能回到这个账号。`,
  },
  devices: { en: "Your devices", zh: "我的设备" },
  devicesDetail: {
    en: "There is no password: each device holds a key of its own.",
    zh: "不需要密码，每台设备都有自己的密钥。",
  },
  thisDevice: { en: "This device", zh: "当前设备" },
  lastUsed: { en: (when: string) => `Last used: ${when}`, zh: (when) => `最近使用：${when}` },
  link: { en: "Use on another device", zh: "在其他设备上使用" },
  linkDetail: {
    en: "Scan this there, or open the profile there and choose “Enter a code”. Whoever uses it can play as you.",
    zh: "在另一台设备上扫码，或者在那边的“我的主页”里选择“凭码登录”。请勿外传，任何人拿到它都能登录你的账号。",
  },
  linked: { en: (label: string) => `Linked: ${label}`, zh: (label) => `已关联：${label}` },
  disconnect: { en: "Disconnect", zh: "解除绑定" },
  disconnectTitle: { en: "Disconnect this sign-on?", zh: "解除绑定？" },
  disconnectDetail: {
    en: "It will no longer lead to you. Your devices stay, and you can sign on again from one of them.",
    zh: "解除后，不能再通过这种方式登录你的账号。已关联的设备不受影响，之后可以重新绑定。",
  },
  signOut: { en: "Sign out", zh: "退出" },
  signOutTitle: { en: "Sign out here?", zh: "在这台设备上退出登录？" },
  signOutDetail: {
    en: "To come back, you will need another of your devices, or your recovery code.",
    zh: "之后需要用其他设备或恢复码才能重新登录。",
  },
  signOutLast: {
    en: "This is your only device, and you have no recovery code. There will be no way back to this player.",
    zh: "这是你唯一的设备，而且你没有恢复码。退出后将无法找回这个账号。",
  },
  recovery: { en: "Recovery code", zh: "恢复码" },
  noRecovery: {
    en: "You have no recovery code. It is the way back if you lose every device.",
    zh: "你还没有恢复码。所有设备都丢了的时候，可以用它找回账号。",
  },
  hasRecovery: {
    en: (date: string) => `Your recovery code is from ${date}.`,
    zh: (date) => `你的恢复码生成于 ${date}。`,
  },

  rivals: { en: "Rivals", zh: "老对手" },
  showMe: { en: "Let rivals see when I’m here", zh: "让老对手看到我在线" },
  listThem: { en: "List rivals on my home page", zh: "在首页列出老对手" },
  tally: {
    en: (won: number, drawn: number, lost: number) => `${won} won, ${drawn} drawn, ${lost} lost`,
    zh: (won, drawn, lost) => `${won} 胜 ${drawn} 平 ${lost} 负`,
  },
  block: { en: "Block", zh: "屏蔽" },
  blockTitle: { en: (name: string) => `Block ${name}?`, zh: (name) => `屏蔽“${name}”？` },
  blockDetail: {
    en: "They can’t challenge you or see that you are here, and quick match keeps you apart.",
    zh: "对方将不能向你约战，也看不到你是否在线；快速匹配也不会让你们相遇。",
  },
  isBlocked: { en: "Blocked", zh: "已屏蔽" },
  unblock: { en: "Unblock", zh: "取消屏蔽" },
});

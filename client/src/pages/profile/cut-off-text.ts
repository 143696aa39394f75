import { defineText } from "../../base/i18n.ts";

export const t = defineText({
  cutOff: { en: "Cut off", zh: "移除" },
  title: { en: (label: string) => `Cut off ${label}?`, zh: (label) => `移除 ${label}？` },
  detail: {
    en: "That device is signed out at once, even during a game.",
    zh: "那台设备会立即退出你的账号，即使正在对局。",
  },
  keepLinked: {
    en: (count: number) =>
      count === 1 ? "Keep the device that it linked" : `Keep the ${count} devices that it linked`,
    zh: (count) => `保留通过它关联的 ${count} 台设备`,
  },
  ends: { en: "These also stop working", zh: "以下各项也会失效" },
  linkedDevice: {
    en: (label: string, when: string) => `${label} (last used: ${when})`,
    zh: (label, when) => `${label}（最近使用：${when}）`,
  },
  linkCodes: {
    en: (devices: number) =>
      `Any link codes made on ${devices === 1 ? "that device" : "those devices"}`,
    zh: (devices) => `在${devices === 1 ? "那台" : "这些"}设备上生成的关联码`,
  },
  codeEnds: {
    en: (date: string) => `Your recovery code from ${date}`,
    zh: (date) => `你在 ${date} 生成的恢复码`,
  },
  accountEnds: {
    en: (provider: string) =>
      `The link to your ${provider} account. You can link it again by signing on here.`,
    zh: (provider) => `与 ${provider} 账号的绑定。之后可以在当前设备上重新登录并绑定。`,
  },
  stays: { en: "These keep working", zh: "以下各项仍然有效" },
  codeStays: {
    en: (date: string) =>
      `Your recovery code from ${date} stays. Anyone who knows it can get back in, until you replace it.`,
    zh: (date) => `${date} 生成的恢复码仍然有效。在你更换之前，知道它的人都能重新登录你的账号。`,
  },
  accountStays: {
    en: (provider: string) =>
      `The link to your ${provider} account stays. Anyone who can sign on with that account can get back in, until you disconnect it.`,
    zh: (provider) =>
      `与 ${provider} 账号的绑定仍然有效。在你解除绑定之前，能登录该账号的人都能重新登录。`,
  },
  unknownDevice: { en: "An earlier device", zh: "以前用过的设备" },
  alreadyGone: { en: "That device has already been cut off.", zh: "那台设备已经被移除了。" },
  done: { en: (label: string) => `${label} is cut off`, zh: (label) => `已移除 ${label}` },
  noCode: {
    en: "You have no recovery code now. A code lets you back in if you lose every device.",
    zh: "你现在没有恢复码。所有设备都丢了的时候，可以用恢复码找回账号。",
  },
  newCode: { en: "Get a new recovery code", zh: "获取新的恢复码" },
  notNow: { en: "Not now", zh: "以后再说" },
});

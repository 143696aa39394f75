import { theme } from "./preferences.ts";

document.documentElement.dataset.theme = theme.get();

import type { Routes } from "./router.ts";

export const routes: Routes = {};

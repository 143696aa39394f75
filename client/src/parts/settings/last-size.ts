import { preference } from "../../base/preferences.ts";
import { SIZES } from "../names.ts";

/** The size that the player last chose on the home page, with which other forms begin. */
export const lastSize = preference("size", SIZES, "medium");

// Generated from the Rust types. To update it: UPDATE_TYPES=1 cargo test -p lianliankan typescript

export type Language = "en" | "zh";

/**
 * The day on which the page was asked for. A browser may be too old to know the zone.
 */
export type SiteDay = { time_zone: string, date: string, ends_at: string, };

/**
 * Anyone who can ask for a page can read it.
 */
export type SiteSettings = { 
/**
 * Empty, or such as `/game`.
 */
base_path: string, 
/**
 * The scheme and host to hand to others, if not the page's own.
 */
public_origin: string | null, name: string | null, 
/**
 * The picture's address.
 */
logo: string | null, 
/**
 * For those who have not chosen one.
 */
language: Language | null, 
/**
 * For those who have not chosen one.
 */
theme: Theme | null, day: SiteDay, };

export type Theme = "pets" | "fruit" | "crystal";

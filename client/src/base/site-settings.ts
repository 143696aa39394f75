// Generated from the Rust types. To update it: UPDATE_EXPECT=1 cargo test current

/**
 * What the admins have for everyone.
 */
export type Bulletin = { notice: string | null, 
/**
 * Whether the site has an admin to read reports.
 */
takes_reports: boolean, };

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
 * The code of the language for those who have not chosen one.
 */
language: string | null, 
/**
 * For those who have not chosen one.
 */
theme: Theme | null, day: SiteDay, members_only: boolean, uploads: Uploads, 
/**
 * What the sign-on provider is called, if there is one.
 */
sign_on: string | null, 
/**
 * For visitors who have no player to ask with. Null if the site is for members only.
 */
bulletin: Bulletin | null, };

export type Theme = "pets" | "fruit" | "crystal" | "mahjong" | "numbers";

export type Uploads = "all" | "words" | "off";

/** Names this build of the site. */
declare const VERSION: string;
/** The SHA-256 of each of its files, by path. */
declare const FILES: Record<string, string>;

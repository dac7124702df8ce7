/** Why a zones file cannot be used, in words for the person who made it. */
export class ZoneFileError extends Error {}

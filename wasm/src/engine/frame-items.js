// The fields of an item, which `writeFrame` of bindings/frames.cpp packs into one word.

/** @param {number} item */
export const getKind = (item) => item & 0xff;
/** @param {number} item */
export const getTag = (item) => (item >> 8) & 0xff;
/** @param {number} item */
export const getValue = (item) => item >>> 16;
/** @param {number} item A `sentence` item, which has this in place of a tag and a value. */
export const getKeyAddress = (item) => item >>> 8;

// Writes to a `Marks` of the core: a 16-bit little-endian digit set for each cell.

/**
 * @param {Uint8Array} bytes
 * @param {number} address
 */
export function clearDigitSets(bytes, address) {
  bytes.fill(0, address, address + 2 * 81);
}

/**
 * @param {Uint8Array} bytes
 * @param {number} address
 * @param {number} cell
 * @param {number} bits Bit 0 is the digit 1.
 */
export function addDigits(bytes, address, cell, bits) {
  bytes[address + 2 * cell] |= bits;
  bytes[address + 2 * cell + 1] |= bits >> 8;
}

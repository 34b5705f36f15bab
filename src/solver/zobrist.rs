//! Zobrist hashing: a position's hash is the xor of its tiles' hashes.

/// Hashes one tile's standing on one square.
#[inline]
pub fn hash(tile: usize, square: usize) -> u64 {
    let mut mixed = (tile as u64) << 16 | (square as u64 + 1);
    for factor in [0x9E37_79B9_7F4A_7C15, 0xBF58_476D_1CE4_E5B9] {
        mixed = mixed.wrapping_mul(factor);
        mixed ^= mixed >> 31;
    }
    mixed
}

//! Zeroed memory for PDBs and builds. WebAssembly memory never shrinks, and
//! small things would settle in the gaps of freed large ones; so large blocks
//! all have one size, and are used again instead of freed.

/// Holds the largest PDB, which is of 7 tiles on 4x4.
const LARGE_BYTES: usize = 17 << 20;

/// The large blocks that are not in use.
#[derive(Default)]
pub struct Blocks(Vec<Vec<u8>>);

impl Blocks {
    /// Gives so many zeros.
    pub fn take(&mut self, bytes: usize) -> Vec<u8> {
        if !is_large(bytes) {
            return vec![0; bytes];
        }
        let fresh = || Vec::with_capacity(LARGE_BYTES);
        let mut block = self.0.pop().unwrap_or_else(fresh);
        block.clear();
        block.reserve_exact(bytes);
        block.resize(bytes, 0);
        block
    }

    /// Takes a block back.
    pub fn give(&mut self, block: Vec<u8>) {
        if is_large(block.len()) {
            self.0.push(block);
        }
    }
}

/// Says whether so many bytes take a large block.
pub fn is_large(bytes: usize) -> bool {
    bytes > 4 << 20
}

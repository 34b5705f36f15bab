//! A list of records that grows without copying, so that its peak is its size.

/// The items of a full block, about.
const BLOCK_ITEMS: usize = 1 << 16;

/// Records of equal width, numbered from 0.
pub struct Records<T> {
    width: usize,
    /// A block holds two to this power of records.
    shift: u32,
    blocks: Vec<Vec<T>>,
}

impl<T: Copy> Records<T> {
    /// Starts with no records.
    pub fn new(width: usize) -> Self {
        Self {
            width,
            shift: (BLOCK_ITEMS / width).ilog2(),
            blocks: vec![Vec::new()],
        }
    }

    /// Adds a record at the end.
    #[inline]
    pub fn push(&mut self, record: &[T]) {
        let full = self.width << self.shift;
        match self.blocks.last_mut().filter(|block| block.len() < full) {
            Some(block) => record.iter().for_each(|&item| block.push(item)),
            None => {
                self.blocks.push(Vec::with_capacity(full));
                self.push(record);
            }
        }
    }

    /// Lends a record.
    #[inline]
    pub fn get(&self, number: usize) -> &[T] {
        let (block, start) = self.locate(number);
        &self.blocks[block][start..][..self.width]
    }

    /// Lends a record to be changed.
    pub fn get_mut(&mut self, number: usize) -> &mut [T] {
        let (block, start) = self.locate(number);
        &mut self.blocks[block][start..][..self.width]
    }

    /// Gives a record's block, and its start there.
    #[inline]
    fn locate(&self, number: usize) -> (usize, usize) {
        (number >> self.shift, (number & ((1 << self.shift) - 1)) * self.width)
    }
}

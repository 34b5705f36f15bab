//! The moves that led to a search's open nodes, as a tree of links to parents.

/// The new entries after which dead ones are swept out.
const ROOM: usize = 1 << 15;

/// Each expanded node's parent and move. Entry 0 stands before the root.
pub struct Trail {
    entries: Vec<(u32, u8)>,
    /// The entries that the last sweep left.
    swept: usize,
}

impl Trail {
    /// Makes a trail whose root has the link 0.
    pub fn new() -> Self {
        Self { entries: vec![(0, 0)], swept: 0 }
    }

    /// Adds a node that a move made of a parent, and gives its own link.
    #[inline]
    pub fn add(&mut self, parent: u32, code: u8) -> u32 {
        self.entries.push((parent, code));
        self.entries.len() as u32 - 1
    }

    /// Lists the moves from the root to a node.
    pub fn codes(&self, mut link: u32) -> Vec<u8> {
        let mut codes = Vec::new();
        while let (parent @ 1.., code) = self.entries[link as usize] {
            codes.push(code);
            link = parent;
        }
        codes.reverse();
        codes
    }

    /// Says whether it is time to sweep.
    pub fn is_full(&self) -> bool {
        self.entries.len() > self.swept + ROOM
    }

    /// Keeps only the ways to some links, and renumbers those.
    pub fn sweep<'a>(&mut self, links: impl Iterator<Item = &'a mut u32>) {
        let old = std::mem::replace(self, Self::new());
        // The new link of each old entry that has been copied.
        let mut copies = vec![0; old.entries.len()];
        for link in links {
            *link = self.copy(&old, *link as usize, &mut copies);
        }
        self.swept = self.entries.len();
    }

    /// Copies an entry of another trail with its ancestors, each only once.
    fn copy(&mut self, old: &Self, link: usize, copies: &mut [u32]) -> u32 {
        if link != 0 && copies[link] == 0 {
            let (parent, code) = old.entries[link];
            let parent = self.copy(old, parent as usize, copies);
            copies[link] = self.add(parent, code);
        }
        copies[link]
    }
}

//! Hashes of words, which stand in for the words in the lexicon and the model.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

/// A map whose keys are hashes already.
pub(crate) type HashTable<T> = HashMap<u32, T, BuildHasherDefault<Prehashed>>;

pub(crate) fn hash(word: &str) -> u32 {
    match word.is_ascii() {
        true => hash_bytes(word.as_bytes()),
        false => hash_bytes(word.replace('’', "").to_lowercase().as_bytes()),
    }
}

/// FNV-1a.
pub(crate) const fn hash_bytes(mut bytes: &[u8]) -> u32 {
    let mut hash = 0x811c_9dc5_u32;
    while let [byte, rest @ ..] = bytes {
        if *byte != b'\'' {
            hash = (hash ^ byte.to_ascii_lowercase() as u32).wrapping_mul(0x0100_0193);
        }
        bytes = rest;
    }
    hash
}

/// 64-bit FNV-1a of the exact text, for ids. Its last step spreads every byte over the high bits too.
pub(crate) fn fingerprint(text: &str) -> u64 {
    let hash = text.bytes().fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    });
    (hash ^ (hash >> 32)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

/// The hash of one thing followed by another.
pub(crate) const fn chain(first: u32, second: u32) -> u32 {
    (first.rotate_left(13) ^ second).wrapping_mul(0x9e37_79b1)
}

/// Only spreads a key over 64 bits.
#[derive(Default)]
pub(crate) struct Prehashed(u64);

impl Hasher for Prehashed {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    fn write_u32(&mut self, key: u32) {
        self.0 = (self.0 ^ u64::from(key)).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

//! Windows and macOS take the size of a program's stack from its file, so the linker is told it.

/// Whether the limit that a program inherits is not enough to give it a large stack.
pub(crate) const STACK_IS_SET_AT_LINK: bool = cfg!(any(windows, target_os = "macos"));

/// A linker that writes the stack's size into the program.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Linker {
    MinGw,
    Microsoft,
    Apple,
}

impl Linker {
    /// The one behind a compiler for `target`, such as `x86_64-w64-mingw32`.
    pub(crate) fn of(target: &str) -> Option<Self> {
        let has = |words: &[&str]| words.iter().any(|word| target.contains(word));
        if has(&["msvc"]) {
            Some(Self::Microsoft)
        } else if has(&["mingw", "windows", "cygwin", "msys"]) {
            Some(Self::MinGw)
        } else {
            has(&["apple"]).then_some(Self::Apple)
        }
    }

    /// As much of `bytes` as a program can have, in whole MiB, which is whole pages everywhere.
    pub(crate) fn stack(self, bytes: u64) -> u64 {
        // Apple's takes no more for ARM, and a 32-bit Windows program has only 2 GiB of addresses.
        let most = if self == Self::Apple { 512 << 20 } else { 1 << 30 };
        bytes.min(most).next_multiple_of(1 << 20)
    }

    /// The linker's own arguments for a stack of `bytes`.
    pub(crate) fn stack_flags(self, bytes: u64) -> Vec<String> {
        let bytes = self.stack(bytes);
        match self {
            Self::MinGw => vec!["--stack".into(), bytes.to_string()],
            Self::Microsoft => vec![format!("/STACK:{bytes}")],
            Self::Apple => vec!["-stack_size".into(), format!("{bytes:#x}")],
        }
    }
}

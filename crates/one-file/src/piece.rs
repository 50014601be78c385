use proc_macro2::TokenStream;
use quote::ToTokens;

use crate::tokens::{Names, names, stripped};

/// What is kept or left out as a whole.
pub(crate) struct Piece {
    /// It is kept once all of these are in use.
    pub(crate) wanted_by: Names,
    /// All of it, or if it has `methods`, what stands before their braces.
    pub(crate) tokens: TokenStream,
    pub(crate) methods: Option<Vec<Piece>>,
    pub(crate) is_kept_if_empty: bool,
    /// The names that keeping it puts in use.
    pub(crate) uses: Names,
}

impl Piece {
    pub(crate) fn new(wanted_by: Names, tokens: impl ToTokens) -> Self {
        let tokens = stripped(tokens);
        Self { wanted_by, uses: names(&tokens), tokens, methods: None, is_kept_if_empty: true }
    }

    /// A trait or an impl, from the item with its body emptied.
    pub(crate) fn with_methods(wanted_by: Names, empty: impl ToTokens, methods: Vec<Self>) -> Self {
        let mut head: Vec<_> = empty.into_token_stream().into_iter().collect();
        head.pop();
        Self { methods: Some(methods), ..Self::new(wanted_by, TokenStream::from_iter(head)) }
    }

    /// An inherent impl goes if none of its methods is used, and so must not bring in its bounds.
    pub(crate) fn only_for_its_methods(mut self) -> Self {
        for method in self.methods.iter_mut().flatten() {
            method.uses.extend(self.uses.iter().cloned());
        }
        Self { uses: Names::new(), is_kept_if_empty: false, ..self }
    }
}

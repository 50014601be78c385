use std::ops::Range;
use std::path::Path;

use proc_macro2::{Ident, Spacing, TokenStream, TokenTree};
use quote::ToTokens;
use syn::Item;

use crate::error::Error;
use crate::tokens::{Names, names};

const CRATE: &str = "state_encoding";
/// What stands for the crate.
pub(crate) const MODULE: &str = "state_encoding_parts";

pub(crate) struct Solution {
    /// With each path to the crate turned into one to [`MODULE`].
    pub(crate) text: String,
    pub(crate) uses_crate: bool,
    pub(crate) uses_bitvec: bool,
    /// Every name that could mean something of the crate's.
    pub(crate) names: Names,
}

impl Solution {
    pub(crate) fn read(path: &Path) -> Result<Self, Error> {
        let text =
            std::fs::read_to_string(path).map_err(|cause| Error::Read(path.into(), cause))?;
        Self::parse(text.trim_start_matches('\u{feff}'))
            .map_err(|cause| Error::in_source(path, cause))
    }

    fn parse(text: &str) -> syn::Result<Self> {
        let file = syn::parse_file(text)?;
        refuse_other_files(&file.items)?;
        // Positions count from after a `#!` line.
        let start = file.shebang.as_ref().map_or(0, String::len);
        let tokens: TokenStream = text[start..].parse()?;

        let mut paths = Vec::new();
        find_paths(tokens.clone(), &mut paths);
        let mut text = text.to_owned();
        for (place, new) in paths.iter().rev() {
            text.replace_range(start + place.start..start + place.end, new);
        }
        let spaced = tokens.to_string();
        let uses_bitvec = spaced.contains("bitvec ::") && !spaced.contains("mod bitvec");
        let names = &names(tokens) - &shadowing(&file);
        Ok(Self { text, uses_crate: !paths.is_empty(), uses_bitvec, names })
    }
}

fn refuse_other_files(items: &[Item]) -> syn::Result<()> {
    items.iter().try_for_each(|item| match item {
        Item::Mod(syn::ItemMod { content: Some((_, items)), .. }) => refuse_other_files(items),
        Item::Mod(syn::ItemMod { ident, .. }) => {
            let advice =
                format!("`mod {ident};` is another file; write `mod {ident} {{ … }}` here");
            Err(syn::Error::new(ident.span(), advice))
        }
        _ => Ok(()),
    })
}

/// Each mention of the crate, in order, and what replaces it.
fn find_paths(tokens: TokenStream, paths: &mut Vec<(Range<usize>, String)>) {
    let trees: Vec<_> = tokens.into_iter().collect();
    for (at, tree) in trees.iter().enumerate() {
        if let TokenTree::Group(group) = tree {
            find_paths(group.stream(), paths);
        } else if is_word(tree, CRATE) {
            let (first, keyword) = match &trees[..at] {
                [.., first, second] if is_word(first, "extern") && is_word(second, "crate") => {
                    (first, "use ")
                }
                // `extern crate` lets a solution write `crate::state_encoding`.
                [.., first, colons, _] if is_word(first, "crate") && is_colons(colons) => {
                    (first, "")
                }
                [.., colons, _] if is_colons(colons) => (colons, ""),
                _ => (tree, ""),
            };
            let place = first.span().byte_range().start..tree.span().byte_range().end;
            // `use state_encoding;` must not import the module beside itself.
            let is_bare =
                trees.get(at + 1).is_none_or(|next| [";", ","].contains(&&*next.to_string()));
            let rename = if is_bare { " as _" } else { "" };
            paths.push((place, format!("{keyword}crate::{MODULE}{rename}")));
        }
    }
}

fn is_word(tree: &TokenTree, word: &str) -> bool {
    matches!(tree, TokenTree::Ident(name) if name == word)
}

fn is_colons(tree: &TokenTree) -> bool {
    matches!(tree, TokenTree::Punct(sign) if sign.as_char() == ':' && sign.spacing() == Spacing::Joint)
}

/// The solution's own types that hide the crate's, as a `struct StateSet` does after a glob import.
fn shadowing(file: &syn::File) -> Names {
    let mut own = Names::new();
    // Where the crate's type of the same name could still be meant.
    let mut elsewhere = Names::new();
    for item in &file.items {
        own.extend(type_name(item).map(Ident::to_string));
        if matches!(item, Item::Use(_) | Item::Mod(_)) || names(item).contains(CRATE) {
            elsewhere.extend(names(item));
        }
        find_qualified(item.to_token_stream(), &mut elsewhere);
    }
    &own - &elsewhere
}

fn type_name(item: &Item) -> Option<&Ident> {
    match item {
        Item::Enum(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        _ => None,
    }
}

/// The names that follow a `::`.
fn find_qualified(tokens: TokenStream, found: &mut Names) {
    let trees: Vec<_> = tokens.into_iter().collect();
    for (at, tree) in trees.iter().enumerate() {
        match tree {
            _ if at >= 2 && is_colons(&trees[at - 2]) => found.extend(names(tree)),
            TokenTree::Group(group) => find_qualified(group.stream(), found),
            _ => {}
        }
    }
}

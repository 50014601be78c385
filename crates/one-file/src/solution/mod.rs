//! The user's code, as one text that reaches the crate through a module of its own.

mod join;

use std::path::Path;

use join::{Edit, apply, join};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::ToTokens;
use syn::Item;

use crate::error::Error;
use crate::project::Project;
use crate::tokens::{Names, ends_in_colons, is_sign, is_word, names, path_start};

/// What stands for the crate.
pub(crate) const MODULE: &str = "state_encoding_parts";

pub(crate) struct Solution {
    /// With each path to the crate turned into one to [`MODULE`].
    pub(crate) text: String,
    pub(crate) uses_crate: bool,
    /// Every name that could mean another crate.
    pub(crate) path_starts: Names,
    /// Every name that could mean something of the crate's.
    pub(crate) names: Names,
}

impl Solution {
    pub(crate) fn read(path: &Path, project: &Project) -> Result<Self, Error> {
        let (shebang, text) = join(path, project.owner.as_ref().map(|it| &*it.folder))?;
        let located = |cause| Error::in_source(path, cause);
        let file = syn::parse_file(&text).map_err(located)?;
        let tokens: TokenStream = text.parse().map_err(syn::Error::from).map_err(located)?;

        let mut paths = Paths { crate_name: &project.crate_name, ..Paths::default() };
        paths.find(tokens.clone(), false);
        Ok(Self {
            text: shebang + &apply(&text, &paths.edits),
            uses_crate: !paths.edits.is_empty(),
            path_starts: &paths.starts - &paths.modules,
            names: &names(tokens) - &shadowing(&file, &project.crate_name),
        })
    }
}

#[derive(Default)]
struct Paths<'a> {
    crate_name: &'a str,
    /// Each mention of the crate, in order, and what replaces it.
    edits: Vec<Edit>,
    /// The first word of each other path.
    starts: Names,
    /// The solution's own.
    modules: Names,
}

impl Paths<'_> {
    fn find(&mut self, tokens: TokenStream, is_within_import: bool) {
        let trees = Vec::from_iter(tokens);
        let mut is_import = is_within_import;
        for (at, tree) in trees.iter().enumerate() {
            let is_keyword = is_word(tree, "use") || follows_extern_crate(&trees[..at]);
            is_import = is_keyword || is_import && !is_sign(tree, ';');
            match tree {
                // In `use std::{fmt, io}`, no path starts inside the braces.
                TokenTree::Group(_) if is_import && path_start(&trees, at) + 2 < at => {}
                TokenTree::Group(group) => self.find(group.stream(), is_import),
                TokenTree::Ident(name) if at > 0 && is_word(&trees[at - 1], "mod") => {
                    self.modules.insert(name.to_string());
                }
                // Elsewhere, a word that no `::` follows is a variable or a field.
                TokenTree::Ident(_)
                    if is_import || trees.get(..at + 3).is_some_and(ends_in_colons) =>
                {
                    self.add(&trees, at);
                }
                _ => {}
            }
        }
    }

    fn add(&mut self, trees: &[TokenTree], at: usize) {
        let start = path_start(trees, at);
        let mut before = trees[start..at].iter().filter(|it| matches!(it, TokenTree::Ident(_)));
        if !is_word(&trees[at], self.crate_name) {
            self.starts.extend(before.next().is_none().then(|| trees[at].to_string()));
        // `extern crate` lets a solution write `crate::state_encoding`.
        } else if before.all(|it| ["crate", "self", "super"].iter().any(|word| is_word(it, word))) {
            let (start, keyword) =
                if follows_extern_crate(&trees[..at]) { (at - 2, "use ") } else { (start, "") };
            let place = trees[start].span().byte_range().start..trees[at].span().byte_range().end;
            // `use state_encoding;` must not import the module beside itself.
            let is_bare = trees.get(at + 1).is_none_or(|it| is_sign(it, ';') || is_sign(it, ','));
            let rename = if is_bare { " as _" } else { "" };
            self.edits.push((place, format!("{keyword}crate::{MODULE}{rename}")));
        }
    }
}

fn follows_extern_crate(before: &[TokenTree]) -> bool {
    matches!(before, [.., first, second] if is_word(first, "extern") && is_word(second, "crate"))
}

/// The solution's own types that hide the crate's, as a `struct StateSet` does after a glob import.
fn shadowing(file: &syn::File, crate_name: &str) -> Names {
    let mut own = Names::new();
    // Where the crate's type of the same name could still be meant.
    let mut elsewhere = Names::new();
    for item in &file.items {
        own.extend(type_name(item).map(Ident::to_string));
        if matches!(item, Item::Use(_) | Item::Mod(_)) || names(item).contains(crate_name) {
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
            _ if ends_in_colons(&trees[..at]) => found.extend(names(tree)),
            TokenTree::Group(group) => find_qualified(group.stream(), found),
            _ => {}
        }
    }
}

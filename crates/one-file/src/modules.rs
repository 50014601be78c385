//! Reads the crate's files into one list of items.

use std::path::Path;

use proc_macro2::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Item, ItemEnum, LitStr, Token, parse_quote};

use crate::error::Error;

/// Appends the items of a file, with those of its modules in their places.
pub(crate) fn read_module(path: &Path, items: &mut Vec<Item>) -> Result<(), Error> {
    let text = std::fs::read_to_string(path).map_err(|cause| Error::Read(path.into(), cause))?;
    let located = |cause| Error::in_source(path, cause);
    for mut item in syn::parse_file(&text).map_err(located)?.items {
        match &mut item {
            Item::Mod(module) => {
                let folder = path.with_file_name(module.ident.to_string());
                let file = if folder.is_dir() {
                    folder.join("mod.rs")
                } else {
                    folder.with_extension("rs")
                };
                read_module(&file, items)?;
                continue;
            }
            Item::Enum(item) => {
                let impls = expand_thiserror(item).and_then(syn::parse2::<syn::File>);
                items.extend(impls.map_err(located)?.items);
            }
            _ => {}
        }
        items.push(item);
    }
    Ok(())
}

/// Takes `thiserror::Error` from an enum's derives, and gives the impls that it stood for.
fn expand_thiserror(item: &mut ItemEnum) -> syn::Result<TokenStream> {
    let mut is_error = false;
    for derive in item.attrs.iter_mut().filter(|attribute| attribute.path().is_ident("derive")) {
        let traits =
            derive.parse_args_with(Punctuated::<syn::Path, Token![,]>::parse_terminated)?;
        let (theirs, others): (Vec<_>, Vec<_>) =
            traits.into_iter().partition(|path| path.segments[0].ident == "thiserror");
        is_error |= !theirs.is_empty();
        *derive = parse_quote!(#[derive(#(#others),*)]);
    }
    let mut arms = Vec::new();
    for variant in &item.variants {
        for attribute in variant.attrs.iter().filter(|attribute| attribute.path().is_ident("error"))
        {
            let (name, message) = (&variant.ident, attribute.parse_args::<LitStr>()?);
            let fields = variant.fields.iter().map(|field| &field.ident);
            arms.push(quote!(Self::#name { #(#fields),* } => write!(f, #message)));
        }
    }
    let name = &item.ident;
    let impls = quote! {
        impl core::error::Error for #name {}
        impl core::fmt::Display for #name {
            fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
                match self { #(#arms),* }
            }
        }
    };
    Ok(if is_error { impls } else { TokenStream::new() })
}

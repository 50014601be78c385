use proc_macro2::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{ItemEnum, LitStr, Path, Token, parse_quote};

/// Takes `thiserror::Error` from an enum's derives, and gives the impls that it stood for.
pub(crate) fn expand_thiserror(item: &mut ItemEnum) -> syn::Result<TokenStream> {
    let mut is_error = false;
    for derive in item.attrs.iter_mut().filter(|attribute| attribute.path().is_ident("derive")) {
        let traits = derive.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)?;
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

use std::path::Path;

use syn::Item;

use crate::derive_error::expand_thiserror;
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

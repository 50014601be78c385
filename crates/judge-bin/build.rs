//! Links GCC's unwinder into the binary. Loading it as a shared library is about a fifteenth of the
//! time of a small input.

use std::env::var;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let target_has = |key, wanted| {
        var(format!("CARGO_CFG_TARGET_{key}"))
            .is_ok_and(|values| values.split(',').any(|value| value == wanted))
    };
    // A fully static build has it already.
    if target_has("OS", "linux") && target_has("ENV", "gnu") && !target_has("FEATURE", "crt-static")
    {
        println!("cargo::rustc-link-lib=static:-bundle,+whole-archive=gcc_eh");
    }
}

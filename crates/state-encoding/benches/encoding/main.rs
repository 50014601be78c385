//! Each group times this crate beside the code it would replace, on the same work. Before that, the
//! two are checked to agree.

mod convolution;
mod cube;
mod frontier;
#[cfg(feature = "rayon")]
mod layers;
mod spaces;
mod steiner;
mod words;
mod zeroed;

fn main() {
    convolution::check();
    cube::check();
    frontier::check();
    #[cfg(feature = "rayon")]
    layers::check();
    spaces::check();
    steiner::check();
    words::check();
    zeroed::report_resident_memory();
    divan::main();
}

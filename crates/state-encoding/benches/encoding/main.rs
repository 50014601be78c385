//! Each group times this crate beside the code it would replace, on the same work. Before that, the
//! two are checked to agree.

mod artillery;
mod convolution;
mod cube;
mod hamiltonian;
#[cfg(feature = "rayon")]
mod layers;
mod patterns;
mod spaces;
mod steiner;
mod subgraphs;
mod words;
mod yahtzee;
mod zeroed;

fn main() {
    // Without this flag each benchmark runs just once, which is how its instructions are counted.
    if std::env::args().any(|argument| argument == "--bench") {
        artillery::check();
        convolution::check();
        cube::check();
        hamiltonian::check();
        #[cfg(feature = "rayon")]
        layers::check();
        patterns::check();
        spaces::check();
        steiner::check();
        subgraphs::check();
        words::check();
        yahtzee::check();
        zeroed::report_resident_memory();
    }
    divan::main();
}

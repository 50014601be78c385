mod convolve;
mod ranked;
mod sums;

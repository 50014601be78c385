//! The cheapest way to buy an exact basket from bundles. A basket is one digit for each product,
//! and each product has its own radix.

use state_encoding::{Error, MixedDigits, MixedRadix, Table};

fn cheapest<const N: usize>(wanted: [u32; N], offers: &[([u32; N], u32)]) -> Result<u32, Error> {
    let baskets = MixedRadix::new(wanted.map(|count| count + 1))?;
    let mut cost = Table::new(&baskets, u32::MAX)?;
    cost[MixedDigits::ZERO] = 0;
    for basket in cost.states() {
        for &(bundle, price) in offers {
            // A bundle that overfills the basket is an error, not a carry into the next product.
            if let Ok(fuller) = baskets.pack(baskets.digits(basket).zip(bundle).map(|(a, b)| a + b))
            {
                cost[fuller] = cost[fuller].min(cost[basket].saturating_add(price));
            }
        }
    }
    Ok(cost[baskets.pack(wanted)?])
}

fn main() -> Result<(), Error> {
    // The sample of "Shopping Offers" (IOI 1995): three flowers and two vases, at best for 14.
    let cost = cheapest([3, 2], &[([1, 0], 2), ([0, 1], 5), ([3, 0], 5), ([1, 2], 10)])?;
    println!("Three flowers and two vases cost {cost}.");
    assert_eq!(cost, 14);
    Ok(())
}

#[test]
fn finds_the_known_price() -> Result<(), Error> {
    main()
}

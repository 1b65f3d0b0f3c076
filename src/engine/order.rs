//! Stable sorting by a figure. The library's sort is compiled once for all of these, and not once for each, which
//! would add a fortieth to the site's download.

pub fn lowest_first<T>(items: &mut Vec<T>, figure: impl Fn(&T) -> f64) {
    let order = order_of(&Vec::from_iter(items.iter().map(figure)));
    let mut unsorted: Vec<_> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|index| unsorted[index].take()));
}

pub fn highest_first<T>(items: &mut Vec<T>, figure: impl Fn(&T) -> f64) {
    lowest_first(items, |item| -figure(item));
}

fn order_of(figures: &[f64]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..figures.len());
    order.sort_by(|&one, &other| figures[one].total_cmp(&figures[other]));
    order
}

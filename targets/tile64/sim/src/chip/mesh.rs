//! Where the tiles are.

pub(crate) const WIDTH: usize = 8;

/// The column and the row of a tile.
pub(crate) fn coordinates(tile: usize) -> (usize, usize) {
    (tile % WIDTH, tile / WIDTH)
}

pub(crate) fn hops(from: usize, to: usize) -> u32 {
    let ((from_x, from_y), (to_x, to_y)) = (coordinates(from), coordinates(to));
    (from_x.abs_diff(to_x) + from_y.abs_diff(to_y)) as u32
}

/// The tiles of a set, in order.
pub(crate) fn members(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let tile = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(tile)
    })
}

/// Whether a set of tiles is exactly a rectangle.
pub(crate) fn is_rectangle(set: u64) -> bool {
    let (Some(first), Some(last)) = (members(set).next(), members(set).last()) else { return false };
    let ((left, top), (right, bottom)) = (coordinates(first), coordinates(last));
    (top..=bottom).flat_map(|y| (left..=right).map(move |x| y * WIDTH + x)).eq(members(set))
}

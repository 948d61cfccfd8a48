//! Counting up to a number.

/// `(0..end).map(make)`. The library's adapters keep their state in memory, which costs about 30 bytes at each loop.
#[inline(always)]
pub fn count_to<T>(end: usize, make: impl Fn(usize) -> T) -> impl Iterator<Item = T> {
    Count { next: 0, end, make }
}

struct Count<F> {
    next: usize,
    end: usize,
    make: F,
}

impl<T, F: Fn(usize) -> T> Iterator for Count<F> {
    type Item = T;

    #[inline(always)]
    fn next(&mut self) -> Option<T> {
        if self.next >= self.end {
            return None;
        }
        self.next += 1;
        Some((self.make)(self.next - 1))
    }
}

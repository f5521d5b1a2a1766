//! Page faults take a quarter of a large translation's time. Huge pages, and keeping freed memory, avoid most of them.
//! Only the command does this, since a library must leave its caller's allocator alone.

/// Readies the heap for the work on an input of this many bytes.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[expect(unsafe_code)]
pub fn prepare(input_bytes: u64) {
    /// Below this, clearing one huge page costs more than it saves.
    const SMALLEST_INPUT: u64 = 256 << 10;
    /// The most that glibc lets its heap serve at once. Larger blocks are mapped, and grow without a copy.
    const LARGEST_BLOCK: i32 = 32 << 20;
    const HUGE_PAGE: usize = 2 << 20;
    if input_bytes < SMALLEST_INPUT {
        return;
    }
    let expected = (32 * input_bytes).min(256 << 20) as i32;
    let wants_huge_pages = !returns_free_pages();
    // SAFETY: these only tune the allocator, and advise on pages of its heap. None changes their contents.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, LARGEST_BLOCK);
        libc::mallopt(libc::M_TRIM_THRESHOLD, i32::MAX);
        libc::mallopt(libc::M_TOP_PAD, expected);
        let start = libc::sbrk(0).map_addr(|address| address.next_multiple_of(HUGE_PAGE));
        drop(std::hint::black_box(Vec::<u8>::with_capacity(HUGE_PAGE)));
        libc::mallopt(libc::M_TOP_PAD, HUGE_PAGE as i32);
        if wants_huge_pages {
            libc::madvise(start, libc::sbrk(0).addr().saturating_sub(start.addr()), libc::MADV_HUGEPAGE);
        }
    }
}

/// Some virtual machines hand free huge pages back to their host. Getting them again can triple a translation's time.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn returns_free_pages() -> bool {
    // It is -1 until a driver asks for such reports.
    let order = std::fs::read_to_string("/sys/module/page_reporting/parameters/page_reporting_order");
    order.is_ok_and(|order| order.trim().parse::<u8>().is_ok())
}

#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub fn prepare(_input_bytes: u64) {}

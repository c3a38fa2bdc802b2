//! Has its own panic handler, so it fails to build if any dependency links the standard library.

#![no_std]

#[global_allocator]
static HEAP: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

#[panic_handler]
fn trap(_: &core::panic::PanicInfo) -> ! {
    core::arch::wasm32::unreachable()
}

/// The address of the text in the high half, and its length in the low.
#[unsafe(no_mangle)]
pub extern "C" fn catalogue() -> u64 {
    let text = catalogue::text().leak();
    (text.as_ptr() as u64) << 32 | text.len() as u64
}

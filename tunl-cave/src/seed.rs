//! Seeds as players type them.

/// Why [`parse_seed`] gave no seed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SeedError {
    /// The text is a number that does not fit in 32 bits.
    #[error("the seed is too large: a cave's seed is at most 4294967295, or 0xFFFFFFFF")]
    TooLarge,
}

/// The seed for [`Cave::from_seed`](crate::Cave::from_seed) that a player means by `text`.
///
/// White space around the text is dropped. Decimal digits, or hex digits after `0x`, are that
/// number. Any other text is hashed, by 32-bit FNV-1a over its UTF-8 bytes, so letter case counts.
/// The rule is the same in every release.
///
/// ```
/// use tunl_cave::parse_seed;
///
/// assert_eq!(parse_seed(" 42\n"), Ok(42));
/// assert_eq!(parse_seed("0xFF"), Ok(255));
/// assert_eq!(parse_seed("foobar"), Ok(0xBF9C_F968));
/// assert_eq!(parse_seed("-5"), Ok(0x18CD_1077));
/// assert!(parse_seed("4294967296").is_err());
/// ```
///
/// # Errors
///
/// If the text is a number above [`u32::MAX`].
pub fn parse_seed(text: &str) -> Result<u32, SeedError> {
    let text = text.trim();
    let (digits, radix) = match text.split_at_checked(2) {
        Some(("0x" | "0X", digits)) => (digits, 16),
        _ => (text, 10),
    };
    if !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(radix)) {
        return u32::from_str_radix(digits, radix).map_err(|_| SeedError::TooLarge);
    }
    let step = |hash: u32, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    Ok(text.bytes().fold(0x811C_9DC5, step))
}
